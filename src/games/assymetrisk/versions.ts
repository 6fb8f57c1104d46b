import { z } from 'zod';
import { VersionChain } from '../../engine/versions.ts';
import { figures, NUMBERS, OUTCOME, WORDS } from '../schemas.ts';
import type { Arm, Card, Phase, PhaseOf, Rules, State, Turn } from './rules/state.ts';

const NAMES = z.object({ en: z.string(), fr: z.string(), aliases: WORDS.optional() });

const BOARD = z.object({
  id: z.string(),
  territories: WORDS,
  names: z.record(z.string(), NAMES),
  exits: z.record(z.string(), WORDS),
  continents: z.array(z.object({ id: z.string(), names: NAMES, bonus: z.number(), territories: WORDS })),
  islands: WORDS,
});

const RULES = z.object({
  placement: z.enum(['random', 'choice']),
  contestedIslands: z.boolean(),
  minimumReinforcement: z.number(),
  continentBonus: z.boolean(),
  cards: z.enum(['fixed', 'rising']),
  secession: z.object({ unit: z.string(), count: z.number(), touching: z.boolean(), proclaimed: z.boolean() }),
  roundLimit: z.number().nullable(),
});

const BATTLE = z.object({
  ...figures('inflicted', 'taken', 'survivors'),
  from: z.string(),
  to: z.string(),
  sides: z.array(NUMBERS).nullable(),
  coupDePoing: z.boolean(),
});

const TURN = z.object({
  seat: z.number(),
  battle: BATTLE.nullable(),
  suspended: z.array(BATTLE),
  attacked: z.boolean(),
  coupDePoingSpent: z.boolean(),
  earnedCard: z.boolean(),
});

const ASSAULT = z.object({ dice: z.number(), until: z.union([z.number(), z.literal('once')]) });
const ANSWERS = z.array(z.number().nullable());
const ARM = z.enum(['infantry', 'cavalry', 'cannon', 'joker']);
const ARMS = z.array(ARM);

function phase(name: string, fields: z.ZodRawShape = {}): z.ZodObject {
  return z.object({ name: z.literal(name), ...fields });
}

const PHASES = [
  phase('election', { cause: z.string(), candidates: NUMBERS, runOff: z.boolean(), ballots: ANSWERS }),
  phase('deployment', { reserve: z.number() }),
  phase('capital'),
  phase('award', { reserve: z.number(), shares: NUMBERS }),
  phase('reinforcement', { reserve: z.number() }),
  phase('combat'),
  phase('alliance', { assault: ASSAULT, wishes: z.array(NUMBERS.nullable()) }),
  phase('engagement', { assault: ASSAULT }),
  phase('defence', { assault: ASSAULT, foe: NUMBERS }),
  phase('losses', { assault: ASSAULT, foe: NUMBERS, count: z.number(), pledges: ANSWERS }),
  phase('advance', { from: z.string(), to: z.string(), least: z.number() }),
  phase('politics', { mayResign: z.boolean() }),
  phase('deadlock'),
  phase('succession', { successor: z.number() }),
  phase('conversion'),
  phase('over', { outcome: OUTCOME }),
] as const;

const PLACEMENT = phase('placement', { seat: z.number(), shares: NUMBERS });

const FIRST = z.object({
  ...figures('seats', 'setsTraded', 'round', 'turnNumber', 'lastStirred'),
  board: BOARD,
  rules: RULES,
  playing: NUMBERS,
  government: z.number().nullable(),
  capital: z.string().nullable(),
  regiments: z.record(z.string(), NUMBERS),
  turn: TURN.nullable(),
  played: NUMBERS,
  resignedThisRound: z.boolean(),
  confidenceSpent: NUMBERS,
  proclaimed: NUMBERS,
  phase: z.discriminatedUnion('name', [...PHASES, PLACEMENT]),
  hands: z.array(ARMS),
  deck: ARMS,
  discards: ARMS,
});

const CARDS = z.array(z.object({ arm: ARM, territory: z.string().optional() }));

const SECOND = FIRST.extend({
  rules: RULES.extend({
    cardBonus: z.boolean(),
    confidenceLimit: z.boolean(),
    levy: z.object(figures('deployed', 'eachTurn')),
    graceRounds: z.number(),
    orderWithinReach: z.boolean(),
    weariness: z.object(figures('from', 'percent')).nullable(),
  }),
  turn: TURN.extend({ cardBonusSpent: z.boolean() }).nullable(),
  phase: z.discriminatedUnion('name', [
    ...PHASES,
    PLACEMENT.extend({ wishes: z.array(WORDS), ready: NUMBERS }),
    phase('trade', { set: z.string(), reserve: z.number() }),
  ]),
  hands: z.array(CARDS),
  deck: CARDS,
  discards: CARDS,
});

function coversBoard({ board, regiments }: Pick<z.infer<typeof FIRST>, 'board' | 'regiments'>): boolean {
  return board.territories.every((id) => id in regiments && id in board.exits);
}

type FirstRules =
  'placement' | 'contestedIslands' | 'minimumReinforcement' | 'continentBonus' | 'cards' | 'secession' | 'roundLimit';

interface FirstState extends Omit<State, 'rules' | 'turn' | 'phase' | 'hands' | 'deck' | 'discards'> {
  readonly rules: Pick<Rules, FirstRules>;
  readonly turn: Omit<Turn, 'cardBonusSpent'> | null;
  readonly phase: Exclude<Phase, { name: 'trade' | 'placement' }> | Omit<PhaseOf<'placement'>, 'wishes' | 'ready'>;
  readonly hands: readonly (readonly Arm[])[];
  readonly deck: readonly Arm[];
  readonly discards: readonly Arm[];
}

function plainCards(arms: readonly Arm[]): Card[] {
  return arms.map((arm) => ({ arm }));
}

/** Each new option is set to what the game began with. */
function upgradeFirst({ phase, ...state }: FirstState): State {
  return {
    ...state,
    phase: phase.name === 'placement' ? { ...phase, wishes: phase.shares.map(() => []), ready: [] } : phase,
    rules: {
      ...state.rules,
      cardBonus: false,
      confidenceLimit: true,
      levy: { deployed: 0, eachTurn: 0 },
      graceRounds: 0,
      orderWithinReach: false,
      weariness: null,
    },
    turn: state.turn && { ...state.turn, cardBonusSpent: false },
    hands: state.hands.map(plainCards),
    deck: plainCards(state.deck),
    discards: plainCards(state.discards),
  };
}

export const versions: VersionChain<State> = VersionChain.first<FirstState>(FIRST.refine(coversBoard)).next({
  schema: SECOND.refine(coversBoard),
  upgrade: upgradeFirst,
  news: {
    en: 'Insurgents who choose their places now all wish at once (AS-5). Taking a beaten player’s cards up to six now forces a trade (AS-38), and you are told when a victory is out of reach (AS-37).',
    fr: 'Les insurgés qui choisissent leurs places font tous leurs vœux à la fois (AS-5). Monter à six cartes avec celles d’un vaincu impose un échange (AS-38), et l’arbitre signale une victoire hors d’atteinte (AS-37).',
  },
});
