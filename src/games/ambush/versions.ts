import { z } from 'zod';
import { VersionChain } from '../../engine/versions.ts';
import { SPECIAL_RULE } from '../../tabletop/effects/vocabulary.ts';
import { figures, NUMBERS, OUTCOME, OUTLINE, PATH, POINT, SCENERY, tableState, WORDS } from '../schemas.ts';
import type { Band, Model, State, Table } from './rules/state.ts';

const PROFILE = z.object(figures('M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld'));

const WARRIOR = z.object({
  ...figures('count', 'xp', 'absent'),
  name: z.string(),
  rank: z.enum(['leader', 'hero', 'henchmen']),
  profile: PROFILE,
  gear: WORDS,
  traits: WORDS,
  unmodelled: WORDS,
  raised: WORDS,
});

const WARBAND = z.object({ warriors: z.array(WARRIOR), gold: z.number() });

const BAND = z.object({
  name: z.string(),
  role: z.enum(['ambushed', 'ally', 'main', 'secondary']),
  warband: WARBAND,
  rating: z.number(),
  edge: z.string().nullable(),
  arrival: z.number().nullable(),
  after: WARBAND.nullable(),
});

const MODEL = z.object({
  ...figures('tag', 'seat', 'warrior', 'radius', 'level', 'stature', 'wounds', 'kills', 'fired'),
  profile: PROFILE,
  at: POINT,
  state: z.enum(['waiting', 'standing', 'down', 'stunned', 'out', 'gone']),
  trail: PATH,
  move: z.string().nullable(),
  marks: WORDS,
});

const STEPS =
  'runner edge deploy scatter round dawn entry charges charging intercept compulsory movement shooting melee';

const TABLE = {
  district: z.string(),
  turnLimit: z.number(),
  experience: z.string(),
  underdog: z.boolean(),
  terrain: z.array(SCENERY),
  streets: z.array(OUTLINE),
  bands: z.array(BAND).min(2),
  models: z.array(MODEL),
  order: NUMBERS,
};

const STATE_1 = tableState(STEPS.split(' '), TABLE, z.null());

type Band1 = Omit<Band, 'places' | 'due' | 'choice' | 'conceded'>;
type Task1 = Table['agenda'][number] & { facts?: { seat?: number; frenzied?: 1 } };

interface State1 extends Omit<State, 'table'> {
  readonly table: Omit<Table, 'agenda' | 'bands' | 'models' | 'charges' | 'verdict' | 'oneOff'> & {
    readonly agenda: Task1[];
    readonly bands: Band1[];
    readonly models: Omit<Model, 'holds' | 'broken' | 'climbed'>[];
  };
}

const SPELL = z.object({
  ...figures('difficulty', 'range'),
  name: z.string(),
  effect: z.string(),
  strength: z.number().optional(),
  prayer: z.boolean().optional(),
});

const RULES = z.array(SPECIAL_RULE);

const OWN_WEAPON = z.object({
  name: z.string(),
  range: z.number().optional(),
  strength: z.number().optional(),
  bonus: z.number().optional(),
  twoHanded: z.boolean().optional(),
  rules: RULES,
});

const WARBAND_2 = z.object({
  warriors: z.array(
    WARRIOR.extend({
      lists: WORDS.optional(),
      spells: z.array(SPELL).optional(),
      rules: RULES.optional(),
      arms: z.array(OWN_WEAPON).optional(),
    }),
  ),
  gold: z.number(),
  shards: z.number().optional(),
  stash: WORDS.optional(),
});

const DUE = z.object({ kind: z.string(), piece: z.number().optional(), gold: z.number().optional() });

const BAND_2 = BAND.extend({
  warband: WARBAND_2,
  after: WARBAND_2.nullable(),
  places: NUMBERS,
  due: z.array(DUE),
  choice: DUE.extend({ options: WORDS, rolls: NUMBERS.optional() }).nullable(),
  conceded: z.enum(['early', 'late']).nullable(),
});

const MODEL_2 = MODEL.extend({
  holds: z.tuple([z.string(), z.string()]).nullable(),
  broken: WORDS,
  climbed: z.number(),
});

const STATE_2 = tableState(
  `${STEPS} arrival wield strike lull rewards trading parting`.split(' '),
  {
    ...TABLE,
    bands: z.array(BAND_2).min(2),
    models: z.array(MODEL_2),
    charges: z.array(z.object(figures('piece', 'target'))),
    verdict: OUTCOME.nullable(),
    oneOff: z.boolean(),
  },
  z.null(),
);

/** The charges phase now sends in the frenzied itself, so it takes over the task that did, and its seat. */
function agendaFrom(agenda: readonly Task1[]): Table['agenda'] {
  const seat = agenda.find(({ facts }) => facts?.frenzied)?.facts?.seat;
  return agenda
    .filter(({ name }) => name !== 'charging')
    .map((task) =>
      task.name === 'charges' && seat !== undefined ? { ...task, facts: { ...task.facts, seat } } : task,
    );
}

/** A band that has left may have conceded, so it is asked nothing more; it keeps the experience that it was due. */
function bandFrom(band: Band1, hasLeft: boolean): Band {
  const survivors = band.after?.warriors ?? [];
  const places = band.after
    ? band.warband.warriors.map(({ name }) => survivors.findIndex((each) => each.name === name))
    : [];
  return { ...band, places, due: [], choice: null, conceded: hasLeft ? 'late' : null };
}

function upgradeTo2({ table, secrets }: State1): State {
  return {
    secrets,
    table: {
      ...table,
      agenda: agendaFrom(table.agenda),
      bands: table.bands.map((band, seat) => bandFrom(band, !table.playing.includes(seat))),
      models: table.models.map((model) => ({ ...model, holds: null, broken: [], climbed: 0 })),
      charges: [],
      verdict: table.outcome,
      // It may count in a campaign, so its players are asked.
      oneOff: false,
    },
  };
}

export const versions: VersionChain<State> = VersionChain.first<State1>(STATE_1).next({
  schema: STATE_2,
  upgrade: upgradeTo2,
  news: {
    en: 'Charges are all declared first, and may climb; the game goes on while the ally fights; conceding costs more, and getting away is no victory; skills, magic and trading are played (AM-13, AM-18 to AM-28).',
    fr: 'Les charges se déclarent toutes d’abord, et peuvent escalader ; la partie dure tant que l’allié combat ; abandonner coûte plus cher, et s’échapper n’est pas vaincre ; compétences, magie et commerce sont joués (AM-13, AM-18 à AM-28).',
  },
});
