// A clause becomes effects, if all that it says has a place in them.

import type { Figure, Permit, Phase } from '../terms.ts';
import { type Condition, type Does, EFFECT, type Effect, type Use } from '../vocabulary.ts';
import { distinct, isSame } from './conditions.ts';
import type { Act, Found, Mark, Occasion } from './meaning.ts';
import { type Reach, reachOf } from './scope.ts';
import type { Setting } from './setting.ts';

/** What an effect bears on: the piece's attacks, attacks on it, or something that has a phase of its own. */
type Field = 'attack' | 'defence' | 'profile' | Phase;

const FIELDS: Readonly<Partial<Record<string, Field>>> = {
  save: 'defence',
  invulnerable: 'defence',
  T: 'defence',
  Sv: 'defence',
  cover: 'defence',
  'ignore-wounds': 'defence',
  bodyguard: 'defence',
  intercept: 'defence',
  deflect: 'defence',
  support: 'charge',
  'firing-deck': 'shooting',
  options: 'profile',
  stance: 'profile',
  heal: 'profile',
  'turn-about': 'movement',
  'fight-twice': 'fight',
  rally: 'morale',
  'half-flight': 'morale',
  W: 'profile',
  I: 'profile',
  'cause-fear': 'profile',
  'ignore-poison': 'profile',
  'ignore-stun': 'profile',
  frenzy: 'profile',
  stupidity: 'profile',
  M: 'movement',
  advance: 'movement',
  move: 'movement',
  'fall-back': 'movement',
  'move-over': 'movement',
  'step-over': 'movement',
  embark: 'movement',
  casting: 'psychic',
  denial: 'psychic',
  casts: 'psychic',
  denials: 'psychic',
  'smite-range': 'psychic',
  'power-range': 'psychic',
  'smite-damage': 'psychic',
  'ignore-perils': 'psychic',
  'shoot-after-falling-back': 'shooting',
  screened: 'shooting',
  charge: 'charge',
  'charge-after-advancing': 'charge',
  'charge-after-falling-back': 'charge',
  intervene: 'charge',
  intervention: 'charge',
  A: 'fight',
  S: 'fight',
  WS: 'fight',
  fight: 'fight',
  'fight-first': 'fight',
  'fight-last': 'fight',
  'pile-in': 'fight',
  consolidation: 'fight',
  'extra-attacks': 'fight',
  'most-attacks': 'fight',
  Ld: 'morale',
  morale: 'morale',
  leadership: 'morale',
  'most-flee': 'morale',
};

/** These happen on an occasion that the text must name; a `heal` or a `harm` keeps it as its moment. */
const OCCASIONS: Readonly<Partial<Record<Does | Permit, readonly Occasion[]>>> = {
  intercept: ['is-wounded'],
  deflect: ['fails-save'],
  'ignore-wounds': ['loses-wound'],
  bodyguard: ['loses-wound'],
  explode: ['destroyed'],
  revive: ['turn-start'],
  arrive: ['deployment', 'movement-end', 'arrival'],
  scout: ['before-battle'],
  split: ['deployment', 'before-battle'],
  heal: ['turn-start', 'movement-end', 'fight-end', 'kill'],
  harm: ['turn-start', 'movement-end', 'charge-end', 'fight-start', 'fight-end', 'kill'],
};

export const NEED_TRIGGER: readonly Does[] = ['extra-hits', 'extra-rolls', 'mortal', 'backfire'];
/** A weapon's rule that does one of these needs no scope. */
const OF_THE_WEAPON: readonly Does[] = ['extra-attacks', 'most-attacks'];
const THIS_TURN = /"(charged|was-charged|intervened|advanced|moved|half-move|fell-back|disembarked)"/;

const USE_PHASES: readonly Use['phase'][] = ['movement', 'shooting', 'charge', 'fight'];

const IN_PHASE: Readonly<Partial<Record<Phase, readonly Condition[]>>> = {
  shooting: [{ is: 'ranged' }, { is: 'overwatch', not: true }],
  fight: [{ is: 'melee' }],
};

function figureOf(act: Act): string | undefined {
  if ('what' in act) return act.what;
  return 'roll' in act ? act.roll : undefined;
}

function fieldOf(act: Act): Field {
  return FIELDS[figureOf(act) ?? act.does] ?? 'attack';
}

/** A score that no modifier moves. Overwatch keeps its own. */
function unmodifiable(least: number): Act[] {
  const when: Condition[] = [{ is: 'overwatch', not: true }];
  return [
    { does: 'pass', roll: 'hit', on: { roll: 'hit', least, unmodified: true }, when },
    { does: 'fail', roll: 'hit', most: least - 1, when },
  ];
}

/** Gives “the result” its roll, and tells a weapon's Strength from a model's. */
function resolved(act: Act, clause: Found, reach: Reach, { isWeapon }: Setting): Act[] {
  const topics = distinct(clause.topics);
  if (act.does === 'modify' && !act.what) return topics.map((what) => ({ ...act, what }));
  if ((act.does === 'reroll' || act.does === 'extra-die' || act.does === 'pass') && !act.roll) {
    return topics.map((roll) => ({ ...act, roll }) as Act);
  }
  // Each of a pair of weapons has the rule, but the pair gives its attack once.
  if (act.does === 'extra-attacks' && clause.when.some((test) => test.is === 'carries' && !test.not)) {
    return [{ does: 'modify', what: 'A', by: Number(act.count) || act.count }];
  }
  if (act.does !== 'modify' && act.does !== 'set') return [act];
  const isOfAttack = clause.marks.includes('weapon') || (isWeapon && !reach.namesModel);
  if (act.what === 'S' && isOfAttack) return [{ ...act, what: 'strength' }];
  const isOverwatch = clause.when.some((condition) => isSame(condition, { is: 'overwatch' }));
  if (act.does !== 'set' || act.what !== 'hit') return [act];
  if (isOverwatch) return [{ ...act, what: 'overwatch' }];
  return clause.marks.includes('unmodified') ? [act, ...unmodifiable(Number(act.value))] : [act];
}

function phaseConditions(act: Act, phases: readonly Phase[]): readonly Condition[] | undefined {
  const field = fieldOf(act);
  const [phase, other] = distinct(phases);
  if (other) return undefined;
  if (!phase || phase === field) return [];
  if (act.does === 'ignore-wounds' && phase === 'psychic') return [{ is: 'psychic' }];
  return field === 'attack' || field === 'defence' ? IN_PHASE[phase] : undefined;
}

function isOfMove({ is }: Condition): boolean {
  return is === 'advanced' || is === 'moved';
}

/** Null if the clause speaks of a use that cannot be made out. */
function useOf(clause: Found, act: Act, { to, isAttacked }: Reach): Use | undefined | null {
  const has = (mark: Mark): boolean => clause.marks.includes(mark);
  const [lasts] = clause.lasts;
  const [option] = clause.options;
  if (has('next-move')) return to?.struck && fieldOf(act) === 'movement' && !lasts && !option ? undefined : null;
  if (to?.struck) return lasts === 'turn' && !option ? undefined : null;
  if (option) return (lasts ?? option.lasts) === option.lasts && !has('once-a-game') ? option : null;
  const isChosen = has('switched-on') && act.does !== 'harm' && act.does !== 'heal';
  if (!isChosen && !has('once-a-game') && !has('instead-of-shooting')) {
    if (clause.starts.length > 0) return null;
    // “Until the end of the turn” says no more than “in a turn in which it charged”.
    const isImplied = lasts !== 'round' && THIS_TURN.test(JSON.stringify(clause.when));
    const isOfItsRoll = lasts === 'phase' && (fieldOf(act) === 'fight' || fieldOf(act) === 'morale');
    // A defence or a weapon's figure that hangs on a move holds through the enemy's turn.
    const isKeptUp =
      lasts === 'round' && (isAttacked || fieldOf(act) === 'defence' || has('weapon')) && clause.when.some(isOfMove);
    return !lasts || isImplied || isOfItsRoll || isKeptUp ? undefined : null;
  }
  const phase = has('instead-of-shooting') ? 'shooting' : clause.starts[0];
  if (!phase || !lasts) return null;
  return {
    phase,
    once: has('once-a-game') ? 'game' : 'turn',
    lasts,
    ...(has('instead-of-shooting') && { insteadOfShooting: true }),
  };
}

/** Whether the dice, the moment and the marks of the clause are those that the act can take. */
function isFitting(act: Act, clause: Found, reach: Reach): boolean {
  const has = (mark: Mark): boolean => clause.marks.includes(mark);
  const occasions = OCCASIONS[act.does === 'permit' && act.what ? act.what : act.does];
  const isOnOccasion = clause.occasions.every((occasion) => occasions?.includes(occasion));
  const needsOccasion = occasions && act.does !== 'split' && act.does !== 'arrive' && !('beyond' in act);
  const figure = figureOf(act) as Figure;
  const faults = [
    !isOnOccasion,
    needsOccasion && clause.occasions.length === 0,
    (act.does === 'heal' || act.does === 'harm') && distinct(clause.occasions).length > 1,
    act.does === 'harm' && reach.to?.who !== 'enemies',
    act.does === 'leadership' && act.from === 'bearer' && reach.to?.who !== 'friends',
    has('die') !== clause.needs.length > 0,
    distinct(clause.needs).length > 1 || distinct(clause.on).length > 1,
    has('reserve') !== (act.does === 'arrive'),
    has('each-slain') !== (act.does === 'revive'),
    has('opponent') && !reach.isAttacked && reach.to?.who !== 'enemies',
    has('own-target') && !has('opponent'),
    // A move is known for what it is only once it is over.
    figureOf(act) === 'move-over' && clause.when.length > 0,
    // A unit has not charged yet when it rolls to do so.
    figure === 'charge' && clause.when.some((test) => test.is === 'any' && test.of.some(({ is }) => is === 'charged')),
    // Overwatch takes no modifier.
    act.does === 'modify' && figure === 'hit' && clause.when.some((test) => isSame(test, { is: 'overwatch' })),
    has('unmodified') && figure !== 'overwatch' && !clause.acts.some(({ does }) => does === 'set' && figure === 'hit'),
    act.does === 'reroll-one' && !has('each-action') && clause.phases.length === 0,
    has('each-hit') && !['mortal', 'extra-rolls'].includes(act.does),
    has('one-or-more') && act.does !== 'backfire',
    has('instead') && !['set', 'minimum', 'bodyguard'].includes(act.does),
    NEED_TRIGGER.includes(act.does) && clause.on.length === 0,
    act.does === 'backfire' && clause.on[0]?.most === undefined,
    clause.on.length > 0 && fieldOf(act) !== 'attack',
    clause.topics.length > 0 && !clause.topics.includes(figure) && fieldOf(act) !== FIELDS[clause.topics[0] ?? ''],
    reach.to?.one && !reach.to.struck && act.does !== 'heal' && act.does !== 'harm' && !has('switched-on'),
  ];
  return !faults.some(Boolean);
}

function effectOf(act: Act, clause: Found, reach: Reach, setting: Setting): Effect | undefined {
  const use = useOf(clause, act, reach);
  const inPhase = phaseConditions(act, clause.phases);
  if (use === null || !inPhase || !isFitting(act, clause, reach)) return undefined;
  const field = fieldOf(act);
  const isOfBearer =
    setting.isWeapon && field !== 'attack' && !clause.acts.some(({ does }) => OF_THE_WEAPON.includes(does));
  // A weapon's rule that speaks of saves and not of its bearer means those of its target.
  if (isOfBearer && field === 'defence' && !reach.namesModel) return undefined;
  const isIncoming = reach.isAttacked && field !== 'defence';
  if (isIncoming && field !== 'attack' && field !== 'charge') return undefined;
  const isImplied = (condition: Condition): boolean =>
    (figureOf(act) === 'advance' && act.does !== 'forbid' && isSame(condition, { is: 'advanced' })) ||
    (figureOf(act) === 'charge' && isSame(condition, { is: 'charged' })) ||
    (field === 'fight' && isSame(condition, { is: 'melee' })) ||
    (figureOf(act) === 'overwatch' && act.does === 'set' && isSame(condition, { is: 'overwatch' }));
  const when = distinct([...(act.when ?? []), ...reach.when, ...clause.when, ...inPhase]).filter(
    (each) => !isImplied(each),
  );
  const to = clause.marks.includes('next-move') ? { ...reach.to, lasts: 'move' } : reach.to;
  const draft = {
    ...act,
    to: act.to ?? to ?? (isOfBearer || (setting.isWeapon && isIncoming) ? { who: 'model' } : undefined),
    when: when.length > 0 ? when : undefined,
    on: act.on ?? clause.on[0],
    slain: clause.slain[0],
    incoming: act.incoming ?? (isIncoming || undefined),
    use: act.use ?? use,
    needs: clause.needs[0] ?? ('needs' in act ? act.needs : undefined),
    at: act.does === 'heal' || act.does === 'harm' ? clause.occasions[0] : undefined,
    once: clause.marks.includes('one-or-more') || undefined,
    // A scout's distance may have come in the sentence before.
    ...(act.does === 'scout' && { distance: act.distance ?? 0 }),
  };
  return EFFECT.safeParse(JSON.parse(JSON.stringify(draft))).data;
}

/** The phase in which a rule is switched on, where a text gives it as a moment or as the phase that it lasts for. */
function withStart(said: Found): Found {
  const { occasions, phases, lasts, marks, starts } = said;
  if (lasts.length === 0 || starts.length > 0) return said;
  if (occasions.join() === 'turn-start') return { ...said, starts: ['movement'], occasions: [] };
  if (!marks.includes('switched-on') || said.options.length > 0) return said;
  if (occasions.join() === 'fight-start') return { ...said, starts: ['fight'], occasions: [] };
  const phase = USE_PHASES.find((each) => each === distinct(phases).join());
  return phase && lasts[0] === 'phase' ? { ...said, starts: [phase] } : said;
}

/** Undefined if any of the clause would be lost. */
export function effectsOf(said: Found, setting: Setting): Effect[] | undefined {
  // Healing needs no decision, so the start of the first phase is only the start of the turn.
  const isFirstThing = said.starts.join() === 'movement' && said.acts.every(({ does }) => does === 'heal');
  const clause: Found = isFirstThing ? { ...said, starts: [], occasions: ['turn-start'] } : withStart(said);
  const reach = reachOf(clause, setting);
  if (!reach) return undefined;
  const acts = clause.acts.map((act) => resolved(act, clause, reach, setting));
  if (acts.some((each) => each.length === 0)) return undefined;
  const cases = clause.cases.length > 0 ? clause.cases : [[]];
  const effects = cases.flatMap((when) =>
    acts.flat().map((act) => effectOf(act, { ...clause, when: [...clause.when, ...when] }, reach, setting)),
  );
  return effects.every((effect) => effect !== undefined) ? effects : undefined;
}
