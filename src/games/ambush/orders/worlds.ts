// Every way that a series of attacks can leave the models: the rules themselves, run on every fall of their dice.

import { Moves } from '../../../engine/moves.ts';
import { certain, following, merged, type Outcome, outcomesOf } from '../../../tabletop/outcomes.ts';
import { Play as TablePlay } from '../../../tabletop/play.ts';
import { isOver, type Progress, type Series, startOf, stepOf } from '../rules/series.ts';
import type { Play, Spec } from '../rules/spec.ts';
import { type Model, modelOf, type Table, unmark } from '../rules/state.ts';
import { HEURISTICS } from './heuristics.ts';

/** What has become of one model. */
export interface Fate {
  readonly model: Model;
  readonly isHit: boolean;
  readonly isWounded: boolean;
  /** All of the model that the dice can change. */
  readonly condition: string;
}

/** What has come of the dice so far: the fates of those who have had a part, by rising tag. */
export type World = readonly Fate[];

/** A flurry could go on for ever. */
const NEGLIGIBLE = 1e-10;
const HURTS = ['wounded', 'injury', 'injured'];

export function fateOf(model: Model, isHit = false, isWounded = false): Fate {
  const { tag, wounds, state, marks, broken } = model;
  return { model, isHit, isWounded, condition: [tag, wounds, state, ...marks, ...broken].join() };
}

function marked({ model, condition }: Fate, isHit: boolean, isWounded: boolean): Fate {
  return { model, isHit, isWounded, condition };
}

export function fateIn(world: World, tag: number): Fate | undefined {
  return world.find(({ model }) => model.tag === tag);
}

export function keyOf(world: World): string {
  let key = '';
  for (const { condition, isHit, isWounded } of world) key += condition + (isHit ? '!' : '') + (isWounded ? '*;' : ';');
  return key;
}

/** A world, after some more fates. Whoever had been hit or wounded still has. */
export function withFates(world: World, later: World): World {
  if (later.length === 0) return world;
  const all = [...world];
  for (const fate of later) {
    let at = 0;
    while ((all[at]?.model.tag ?? Infinity) < fate.model.tag) at++;
    const earlier = all[at];
    if (earlier?.model.tag !== fate.model.tag) all.splice(at, 0, fate);
    else all[at] = marked(fate, fate.isHit || earlier.isHit, fate.isWounded || earlier.isWounded);
  }
  return all;
}

/** The models as they are, with what led to it forgotten. */
export function afresh(world: World): World {
  return world.map((fate) => marked(fate, false, false));
}

export function tableIn(table: Table, world: World): Table {
  const models = [...table.models];
  for (const { model } of world) models[model.tag - 1] = model;
  return { ...table, models };
}

/** A list of marks is replaced, and never changed in place. */
function isAlike(a: Model, b: Model): boolean {
  return a.wounds === b.wounds && a.state === b.state && a.marks === b.marks && a.broken === b.broken;
}

/** Runs some rules, which may change only the models of `world`, on every fall of their dice. */
export function tried<Result>(table: Table, world: World, run: (play: Play) => Result): Outcome<[World, Result]>[] {
  const scratch = tableIn(table, world);
  const moves = new Moves([]);
  return outcomesOf((dice) => {
    const models = world.map(({ model }) => ({ ...model, climbed: 0 }));
    for (const model of models) scratch.models[model.tag - 1] = model;
    const play = new TablePlay<Spec>(scratch, [], dice, moves, HEURISTICS);
    const result = run(play);
    const isWounded = ({ tag }: Model): boolean =>
      play.events.some(({ event }) => HURTS.includes(event.type) && event.piece === tag);
    const fateAfter = (model: Model, at: number): Fate => {
      const before = world[at] as Fate;
      return isAlike(model, before.model)
        ? marked(before, false, isWounded(model))
        : fateOf(model, false, isWounded(model));
    };
    return [models.map(fateAfter), result];
  });
}

/** A series under way. Stages that have the same key go on alike. */
interface Stage {
  readonly world: World;
  readonly progress: Progress;
  readonly key: string;
}

function keyOfHits(hits: Progress['landed']): string {
  let key = '';
  for (const { attack, victim, face, repeats = 0, surges } of hits)
    key += `;${attack} ${victim} ${face} ${repeats}${surges ? '+' : ''}`;
  return key;
}

function keyOfProgress({ made, landed, highest, criticalSpent }: Progress): string {
  return `${made}${criticalSpent ? '!' : ''}${highest ? ` ${highest.attack} ${highest.face}` : ''}${keyOfHits(landed)}`;
}

/** Nobody is parried twice in any of these odds, so a parry that has been tried need not keep outcomes apart. */
function stepForOdds(play: Play, series: Series, progress: Progress): Progress {
  const next = stepOf(play, series, progress);
  if (progress.highest && progress.made >= series.attacks.length) unmark(modelOf(play.table, series.target), 'parried');
  return next;
}

/** What one step does: to those who have a part in it, and to the series. */
interface Step {
  readonly fates: World;
  readonly next: Progress;
  readonly key: string;
}

function stepsFrom(table: Table, series: Series, involved: World, progress: Progress): Outcome<Step>[] {
  const outcomes = tried(table, involved, (play) => stepForOdds(play, series, progress));
  const steps = outcomes.map(({ result: [fates, next], chance }) => ({
    result: { fates, next, key: keyOfProgress(next) },
    chance,
  }));
  return merged(steps, ({ fates, key }) => keyOf(fates) + key);
}

/** The next step of a series. One hit does the same whatever hits wait behind it, so each is worked out once. */
function stepperOf(table: Table, series: Series, watched: readonly number[]): (stage: Stage) => Outcome<Stage>[] {
  const roofless = { ...table, terrain: table.terrain.filter(({ kind }) => kind !== 'house') };
  const known = new Map<string, Outcome<Step>[]>();
  const present = (world: World, tag: number): Fate => fateIn(world, tag) ?? fateOf(modelOf(table, tag));
  return ({ world, progress }) => {
    const isLanding = progress.made >= series.attacks.length && !progress.highest;
    const waiting = isLanding ? progress.landed.slice(1) : [];
    const waitingKey = keyOfHits(waiting);
    const alone = waiting.length > 0 ? { ...progress, landed: progress.landed.slice(0, 1) } : progress;
    const tags = [series.attacker, series.target, progress.landed[0]?.victim ?? series.target];
    const involved = afresh(
      withFates(
        [],
        tags.map((tag) => present(world, tag)),
      ),
    );
    const start = keyOf(involved) + keyOfProgress(alone);
    const steps = known.get(start) ?? stepsFrom(roofless, series, involved, alone);
    known.set(start, steps);
    return steps.map(({ result: { fates, next, key }, chance }) => {
      const moved = withFates(world, fates);
      const struck = next.landed.map(({ victim }) => marked(present(moved, victim), true, false));
      const landed = waiting.length > 0 ? [...next.landed, ...waiting] : next.landed;
      // Bystanders are forgotten once their last hit is over, or each would multiply the outcomes of the rest.
      const after = withFates(moved, struck).filter(
        ({ model: { tag } }) =>
          watched.includes(tag) || tag === series.attacker || landed.some(({ victim }) => victim === tag),
      );
      const { made, highest, criticalSpent } = next;
      const onward = { made, landed, highest, criticalSpent };
      return { result: { world: after, progress: onward, key: keyOf(after) + key + waitingKey }, chance };
    });
  };
}

/** What a series does to the models that are `watched`. */
export function afterSeries(table: Table, from: World, series: Series, watched: readonly number[]): Outcome<World>[] {
  const step = stepperOf(table, series, watched);
  const ended: Outcome<World>[] = [];
  let open = certain<Stage>({ world: from, progress: startOf(tableIn(table, from), series), key: '' });
  while (open.length > 0) {
    const going: Outcome<Stage>[] = [];
    for (const outcome of open) {
      const { result, chance } = outcome;
      if (!isOver(series, result.progress) && chance >= NEGLIGIBLE) going.push(outcome);
      else ended.push({ result: result.world.filter(({ model }) => watched.includes(model.tag)), chance });
    }
    open = merged(following(going, step), ({ key }) => key);
  }
  return merged(ended, keyOf);
}
