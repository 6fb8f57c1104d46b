// The umpire's hand: with the other side's consent, a player does what the rules do not model.
import { type Action, type Args, action, offer, oneOf, type Seat, type Value } from '../engine/decision.ts';
import { sum, upTo } from '../engine/lists.ts';
import type { StepRules } from './referee.ts';
import { type Fault, finish, type Play, refuse, type Table } from './table.ts';

export const UMPIRE = { umpire: ['deed', 'dice', 'from', 'to', 'stat', 'value', 'why'], consent: ['answer'] } as const;

const [MOST_DICE, MOST_SIDES, MOST_REBUFFS, LONGEST_REASON] = [60, 100, 3, 200];

/** Its two changes refuse what the game could not carry on from, such as overlapping bases. */
export interface Hand<Public extends Table, Secret> {
  /** The rulebook's number for it. */
  readonly rule: number;
  /** What it can set, and for a stat that is no number, to what. */
  readonly stats: readonly string[];
  readonly states?: readonly string[];
  foes(table: Public, seat: Seat): readonly Seat[];
  move(play: Play<Public, Secret>, piece: Value | undefined, to: Value | undefined): void;
  set(play: Play<Public, Secret>, piece: Value | undefined, stat: string, value: Value): void;
}

function carryOut<Public extends Table, Secret>(
  play: Play<Public, Secret>,
  hand: Hand<Public, Secret>,
  fault: Fault,
  args: Args,
): void {
  const { deed, dice, from, to, stat = '', value = '' } = args;
  if (deed === 'move') hand.move(play, from, to);
  else if (deed === 'set') hand.set(play, from, String(stat), value);
  else {
    const [, count = '', sides, bonus = '0'] =
      /^(\d*)d(\d+)([+-]\d{1,3})?$/.exec(String(dice).toLowerCase().replace(/\s/g, '')) ?? [];
    const sound =
      deed === 'roll' &&
      Number(count || 1) > 0 &&
      Number(count) <= MOST_DICE &&
      Number(sides) > 1 &&
      Number(sides) <= MOST_SIDES;
    if (!sound) refuse(fault(hand.rule, 'umpire-dice', { count: MOST_DICE, sides: MOST_SIDES }));
    const rolls = upTo(Number(count || 1)).map(() => play.dice.roll(Number(sides)));
    play.announce('umpire-rolled', { rolls: rolls.join(' '), total: sum(rolls) + Number(bonus) });
  }
}

/** A computer player consents to dice, and to nothing else. */
export function computerConsent({ agenda: [step] }: Table): Action {
  return action('consent', { answer: step?.facts?.deed === 'roll' ? 'yes' : 'no' });
}

const FRENCH: Readonly<Record<string, string>> = {
  ...{ ws: 'CC', bs: 'CT', s: 'F', t: 'E', w: 'PV', ld: 'Cd', cp: 'PC', invulnerable: 'invulnérable' },
  ...{ wounds: 'blessures', state: 'état', models: 'figurines' },
  ...{ damage: 'dégâts', speed: 'vitesse', heading: 'cap', defence: 'défense', launch: 'lancement' },
  ...{ standing: 'debout', down: 'à terre', stunned: 'sonné', out: 'hors de combat' },
  ...{ hidden: 'caché', fleeing: 'en fuite' },
};

function lettersOf(typed: Value): string {
  return String(typed)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}

const ENGLISH = new Map([
  ...Object.entries(FRENCH).map(([english, french]) => [lettersOf(french), english] as const),
  ['knockeddown', 'down'],
  ['outofaction', 'out'],
]);

/** A stat or a state as typed in either language. */
export function inEnglish(typed: Value): string {
  return ENGLISH.get(lettersOf(typed)) ?? lettersOf(typed);
}

export function inFrench(name: string): string {
  return FRENCH[name.toLowerCase()] ?? name;
}

/** Where a game has no W of its own, its cards' W is the wounds that are left. */
function meant<Name extends string>(typed: Value, names: readonly Name[]): Name | undefined {
  const find = (word: string): Name | undefined => names.find((name) => name.toLowerCase() === word);
  return find(inEnglish(typed)) ?? (inEnglish(typed) === 'w' ? find('wounds') : undefined);
}

/** An event's or a refusal's facts, with the names of stats and states as the reader knows them. */
export function translated(facts: Args, names: readonly string[], french: boolean): Args {
  const one = (typed: string): string => {
    const name = meant(typed, names);
    return name === undefined ? typed : french ? inFrench(name) : name;
  };
  const named = ['stat', 'stats', 'value', 'values'].filter((key) => typeof facts[key] === 'string');
  return {
    ...facts,
    ...Object.fromEntries(named.map((key) => [key, String(facts[key]).split(', ').map(one).join(', ')])),
  };
}

/** One of these names, in any case. */
export function readStat<Stat extends string>(fault: Fault, rule: number, stat: string, stats: readonly Stat[]): Stat {
  return meant(stat, stats) ?? refuse(fault(rule, 'umpire-stat', { stats: stats.join(', ') }));
}

export function readFigure(fault: Fault, rule: number, value: Value, most: number, least = 0): number {
  const figure = Number(/^\s*(\d+)\s*[+"]?\s*$/.exec(String(value))?.[1]);
  return figure >= least && figure <= most
    ? figure
    : refuse(fault(rule, 'umpire-value', { values: `${least}–${most}` }));
}

/** Tries the request on a spare copy first, so that nobody is asked to consent to the impossible. */
export function petition<Public extends Table, Secret>(
  play: Play<Public, Secret>,
  spare: Play<Public, Secret>,
  hand: Hand<Public, Secret>,
  fault: Fault,
  seat: Seat,
  args: Args,
): void {
  const { table } = play;
  if ((table.rebuffs[seat] ?? 0) >= MOST_REBUFFS) refuse(fault(hand.rule, 'umpire-rebuffed', { count: MOST_REBUFFS }));
  if (String(args.why ?? '').length > LONGEST_REASON)
    refuse(fault(hand.rule, 'umpire-reason', { count: LONGEST_REASON }));
  carryOut(spare, hand, fault, args);
  const { from: piece = 0, ...rest } = args;
  play.announce('umpire-asked', {
    dice: '',
    to: '',
    stat: '',
    value: '',
    why: '',
    ...rest,
    piece,
    seat,
    reasoned: String(Boolean(args.why)),
  });
  (table as Table).agenda.unshift({ name: 'consent', seats: hand.foes(table, seat), facts: { ...args, seat } });
}

export function consent<Public extends Table, Secret>(
  hand: Hand<Public, Secret>,
  fault: Fault,
): StepRules<Public, Secret> {
  return {
    rule: hand.rule,
    reaction: true,
    ask: () => ({
      offers: [offer('consent', oneOf('answer', ['yes', 'no']))],
      fallback: action('consent', { answer: 'no' }),
    }),
    verbs: {
      consent(play, seat, { answer }, step) {
        const { table } = play;
        if (answer !== 'yes' && answer !== 'no') refuse(fault(hand.rule, 'unknown'));
        play.announce('umpire-answered', { seat, answer });
        finish(step, seat);
        if (answer === 'yes') return;
        table.agenda.shift();
        table.rebuffs = upTo(table.seats).map((each) => (table.rebuffs[each] ?? 0) + Number(each === step.facts?.seat));
      },
    },
    close: (play, { facts = {} }) => carryOut(play, hand, fault, facts),
  };
}
