// One model's attacks on one target, a die or two at a time: the rolls to hit, a parry, then each hit (AM-14 to AM-16).
// The referee takes these steps with real dice, and the odds take them with every die that could fall.

import { must, sum } from '../../../engine/lists.ts';
import { doing } from '../../../tabletop/effects/active.ts';
import type { Attack, Hit } from './attack.ts';
import { NO_DIE, rollToHit, scoreNeeded, triggeredBy } from './attack.ts';
import { loadoutOf } from './loadout.ts';
import { sufferMishap } from './mishaps.ts';
import { parries } from './parries.ts';
import { cite, rulesAbout } from './rolls.ts';
import type { Play } from './spec.ts';
import type { Table } from './state.ts';
import { is, modelOf } from './state.ts';
import type { Assault } from './wounds.ts';
import { resolveHit } from './wounds.ts';

export interface Series {
  readonly attacker: number;
  readonly target: number;
  readonly attacks: readonly Attack[];
  /** All those whom each hit strikes. */
  readonly victims: readonly number[];
  /** The target was knocked down before the first blow. */
  readonly finishing?: boolean;
  /** It is known that the target can parry none of them. */
  readonly unparried?: boolean;
}

/** A hit that has yet to wound. */
interface Landed {
  /** The place of the first attack like it. */
  readonly attack: number;
  readonly victim: number;
  /** The die that hit, if that still matters. */
  readonly face: number;
  /** How many attacks of a flurry came before it. */
  readonly repeats?: number;
  readonly surges?: boolean;
}

export interface Progress {
  readonly made: number;
  readonly landed: readonly Landed[];
  /** The hit to be parried, and its die. */
  readonly highest: { readonly attack: number; readonly face: number } | undefined;
  readonly criticalSpent: boolean;
}

export function startOf(table: Table, { attacker, attacks }: Series): Progress {
  const isMelee = attacks[0]?.hit.kind === 'melee';
  return {
    made: 0,
    landed: [],
    highest: undefined,
    criticalSpent: isMelee && is(modelOf(table, attacker), 'critical'),
  };
}

export function isOver({ attacks }: Series, { made, landed }: Progress): boolean {
  return made >= attacks.length && landed.length === 0;
}

function attackAt({ attacks }: Series, place: number): Attack {
  return must(attacks[place], 'attack');
}

function hitsFrom(series: Series, place: number, face: number): Landed[] {
  const attack = attackAt(series, place);
  const { poisoned, infects = 0, barrels = 1 } = attack.hit;
  const triggered = triggeredBy(attack, face);
  const matters = triggered.length > 0 || (face === 6 && (poisoned || infects > 1));
  const extras = sum(doing(triggered, 'extra-hits').map(({ effect }) => Number(effect.count)));
  const faces = [...Array(barrels).fill(matters ? face : NO_DIE), ...Array(extras).fill(NO_DIE)];
  const hits: Landed[] = [];
  for (const each of faces) for (const victim of series.victims) hits.push({ attack: place, victim, face: each });
  return hits;
}

function makeAttack(play: Play, series: Series, progress: Progress): Progress {
  const attack = attackAt(series, progress.made);
  const place = series.attacks.indexOf(attack);
  const model = modelOf(play.table, series.attacker);
  const { face, passed } = rollToHit(play, model, modelOf(play.table, series.target), attack);
  if (attack.mishap && face === 1) {
    const hits = sufferMishap(play, model, attack) ? hitsFrom(series, place, NO_DIE) : [];
    const landed = [...progress.landed, ...hits.map((hit) => ({ ...hit, surges: true }))];
    return { ...progress, made: series.attacks.length, landed };
  }
  const made = progress.made + 1;
  if (!passed) return { ...progress, made };
  cite(play, ...rulesAbout(triggeredBy(attack, face), 'extra-hits'));
  const landed = [...progress.landed, ...hitsFrom(series, place, face)].sort(
    (a, b) => a.attack - b.attack || b.face - a.face,
  );
  // A hit with no roll counts as a 6.
  const toBeat = face === NO_DIE ? 6 : face;
  const isHighest =
    attack.parriable && !series.finishing && !series.unparried && toBeat > (progress.highest?.face ?? 0);
  return { ...progress, made, landed, highest: isHighest ? { attack: place, face: toBeat } : progress.highest };
}

function tryToParry(play: Play, series: Series, before: Progress): Progress {
  const { attack, face } = must(before.highest, 'hit');
  const progress = { ...before, highest: undefined };
  const { table } = play;
  if (!parries(play, modelOf(table, series.target), modelOf(table, series.attacker), attackAt(series, attack), face))
    return progress;
  const first = progress.landed.findIndex((hit) => hit.attack === attack);
  const turned = hitsFrom(series, attack, face).length;
  return { ...progress, landed: progress.landed.toSpliced(first, turned) };
}

/** A flurry's attack, each harder by 1 until it needs a 6. */
function flurry(play: Play, series: Series, { attack: place, repeats = 0 }: Landed): Landed[] {
  const attack = attackAt(series, place);
  const by = Math.max(0, Math.min(repeats + 1, 6 - scoreNeeded(attack)));
  const harder: Attack = { ...attack, modifiers: [...attack.modifiers, { name: 'flurry', by: -by, applies: true }] };
  const { table } = play;
  const { face, passed } = rollToHit(play, modelOf(table, series.attacker), modelOf(table, series.target), harder);
  return passed ? hitsFrom(series, place, face).map((hit) => ({ ...hit, repeats: by })) : [];
}

function land(play: Play, series: Series, progress: Progress): Progress {
  const { table } = play;
  const [first, ...later] = progress.landed;
  const next = must(first, 'hit');
  const attack = attackAt(series, next.attack);
  const victim = modelOf(table, next.victim);
  const triggered = triggeredBy(attack, next.face);
  const { strength, effects = [] } = attack.hit;
  const hit: Hit =
    next.surges || triggered.length > 0
      ? { ...attack.hit, strength: strength + Number(next.surges ?? false), effects: [...effects, ...triggered] }
      : attack.hit;
  const assault: Assault = {
    attacker: modelOf(table, series.attacker),
    defence: hit.kind === 'melee' ? loadoutOf(table, victim) : undefined,
    criticalSpent: progress.criticalSpent,
    finishing: series.finishing,
  };
  const glanced = resolveHit(play, victim, hit, assault, next.face) === 'glanced';
  const again = glanced && attack.flurries && attack.hitsOn !== 'no-roll' ? flurry(play, series, next) : [];
  return { ...progress, landed: [...again, ...later], criticalSpent: assault.criticalSpent };
}

export function stepOf(play: Play, series: Series, progress: Progress): Progress {
  if (progress.made < series.attacks.length) return makeAttack(play, series, progress);
  return progress.highest ? tryToParry(play, series, progress) : land(play, series, progress);
}

export function resolveSeries(play: Play, series: Series): Progress {
  let progress = startOf(play.table, series);
  while (!isOver(series, progress)) progress = stepOf(play, series, progress);
  return progress;
}
