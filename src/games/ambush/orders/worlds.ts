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
  return { model, isHit, isWounded, condition: `${tag} ${wounds} ${state} ${marks.join()} ${broken.join()}` };
}

export function fateIn(world: World, tag: number): Fate | undefined {
  return world.find(({ model }) => model.tag === tag);
}

export function keyOf(world: World): string {
  let key = '';
  for (const { condition, isHit, isWounded } of world) key += `${condition}${isHit ? '!' : ''}${isWounded ? '*' : ''};`;
  return key;
}

/** A world, after some more fates. Whoever had been hit or wounded still has. */
export function withFates(world: World, later: World): World {
  const all = [...world];
  for (const fate of later) {
    const at = all.findIndex(({ model }) => model.tag >= fate.model.tag);
    const earlier = all[at];
    if (earlier?.model.tag !== fate.model.tag) all.splice(earlier ? at : all.length, 0, fate);
    else all[at] = { ...fate, isHit: fate.isHit || earlier.isHit, isWounded: fate.isWounded || earlier.isWounded };
  }
  return all;
}

/** The models as they are, with what led to it forgotten. */
export function afresh(world: World): World {
  return world.map((fate) => ({ ...fate, isHit: false, isWounded: false }));
}

export function tableIn(table: Table, world: World): Table {
  const models = [...table.models];
  for (const { model } of world) models[model.tag - 1] = model;
  return { ...table, models };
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
    return [models.map((model) => fateOf(model, false, isWounded(model))), result];
  });
}

type Stage = [World, Progress];

function keyOfStage([world, { made, landed, highest, criticalSpent }]: Stage): string {
  let key = `${keyOf(world)} ${made} ${criticalSpent} ${highest?.attack} ${highest?.face}`;
  for (const { attack, victim, face, repeats, surges } of landed)
    key += `;${attack} ${victim} ${face} ${repeats} ${surges}`;
  return key;
}

/** Nobody is parried twice in any of these odds, so a parry that has been tried need not keep outcomes apart. */
function stepForOdds(play: Play, series: Series, progress: Progress): Progress {
  const next = stepOf(play, series, progress);
  if (progress.highest && progress.made >= series.attacks.length) unmark(modelOf(play.table, series.target), 'parried');
  return next;
}

/** The next step of a series. One hit does the same whatever hits wait behind it, so each is worked out once. */
function stepperOf(table: Table, series: Series): (stage: Stage) => Outcome<Stage>[] {
  const roofless = { ...table, terrain: table.terrain.filter(({ kind }) => kind !== 'house') };
  const known = new Map<string, Outcome<Stage>[]>();
  const outcomesAt = (stage: Stage): Outcome<Stage>[] => {
    const key = keyOfStage(stage);
    const [involved, progress] = stage;
    const outcomes =
      known.get(key) ??
      merged(
        tried(roofless, involved, (play) => stepForOdds(play, series, progress)),
        keyOfStage,
      );
    known.set(key, outcomes);
    return outcomes;
  };
  const present = (world: World, tag: number): Fate => fateIn(world, tag) ?? fateOf(modelOf(table, tag));
  return ([world, progress]) => {
    const isLanding = progress.made >= series.attacks.length && !progress.highest;
    const waiting = isLanding ? progress.landed.slice(1) : [];
    const alone = isLanding ? { ...progress, landed: progress.landed.slice(0, 1) } : progress;
    const tags = [series.attacker, series.target, progress.landed[0]?.victim ?? series.target];
    const involved = afresh(
      withFates(
        [],
        tags.map((tag) => present(world, tag)),
      ),
    );
    return outcomesAt([involved, alone]).map(({ result: [after, next], chance }) => {
      const moved = withFates(world, after);
      const struck = next.landed.map(({ victim }) => ({ ...present(moved, victim), isHit: true }));
      return { result: [withFates(moved, struck), { ...next, landed: [...next.landed, ...waiting] }], chance };
    });
  };
}

/** What a series does to the models that are `watched`. */
export function afterSeries(table: Table, from: World, series: Series, watched: readonly number[]): Outcome<World>[] {
  const stepper = stepperOf(table, series);
  const isWatched = ({ model }: Fate): boolean => watched.includes(model.tag);
  // Bystanders are forgotten once their last hit is over, or each would multiply the outcomes of the rest.
  const step = (stage: Stage): Outcome<Stage>[] =>
    stepper(stage).map(({ result: [world, progress], chance }) => {
      const hasPart = ({ tag }: Model): boolean =>
        tag === series.attacker || progress.landed.some(({ victim }) => victim === tag);
      return { result: [world.filter((fate) => isWatched(fate) || hasPart(fate.model)), progress], chance };
    });
  const isDone = ({ result, chance }: Outcome<Stage>): boolean => isOver(series, result[1]) || chance < NEGLIGIBLE;
  const ended: Outcome<World>[] = [];
  let open = certain<Stage>([from, startOf(tableIn(table, from), series)]);
  while (open.length > 0) {
    for (const { result, chance } of open.filter(isDone)) ended.push({ result: result[0].filter(isWatched), chance });
    const going = open.filter((each) => !isDone(each));
    open = merged(following(going, step), keyOfStage);
  }
  return merged(ended, keyOf);
}
