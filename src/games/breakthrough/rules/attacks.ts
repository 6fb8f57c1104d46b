// The dice of an attack, shot or struck (BR-30).
import { rollAmount } from './army.ts';
import { clearUp, harm, land } from './damage.ts';
import { type Model, type Play, type Unit, woundsLeft } from './state.ts';
import { type Attack, chanceToHit } from './volleys.ts';

/** A wounded model is a new object in the same place, and a garrison fires from its building's. */
function overheat(unit: Unit, bearer: Model): void {
  const model = unit.models.find(({ at, kind }) => (unit.status === 'table' ? at === bearer.at : kind === bearer.kind));
  if (model) harm(unit, model, model.radius > 1 ? 1 : Infinity);
}

function lostBy({ models }: Unit, before: readonly Model[]): Model[] {
  return before.filter((model) => !models.some(({ at }) => at === model.at));
}

export function resolve(
  play: Play,
  seat: number,
  unit: Unit | undefined,
  attacks: readonly Attack[],
  target: Unit,
  how: string,
): void {
  const { dice } = play;
  const [before, wounds, bearers] = [target.models, woundsLeft(target), unit?.models ?? []];
  for (const name of new Set(attacks.map(({ weapon }) => weapon.name))) {
    const [rolls, woundRolls, saves]: [number[], number[], number[]] = [[], [], []];
    let [hits, expected] = [0, 0];
    for (const attack of attacks.filter(({ weapon }) => weapon.name === name)) {
      const { weapon, rate, needs, rerolls, hit, bearer } = attack;
      if (target.models.length === 0) break;
      const shots =
        rate *
        Math.max(
          rollAmount(dice, weapon.shots),
          weapon.traits.includes('barrage') ? rollAmount(dice, weapon.shots) : 0,
        );
      for (let shot = 0; shot < shots && target.models.length > 0; shot++) {
        let roll = needs === 0 ? 0 : dice.roll(6);
        if (roll === 1 && rerolls) roll = dice.roll(6);
        if (needs > 0) rolls.push(roll);
        expected += chanceToHit(attack);
        if (unit && bearer && roll === 1 && weapon.traits.includes('overheats')) overheat(unit, bearer);
        if (roll < needs) continue;
        hits += 1;
        const { wound, save } = land(play, target, hit);
        woundRolls.push(wound);
        if (save) saves.push(save);
      }
    }
    const shown = (each: readonly number[]): string => each.join('') || '–';
    if (expected > 0)
      play.announce('dice', {
        seat,
        word: name,
        hits,
        expected,
        rolls: shown(rolls),
        wounds: shown(woundRolls),
        saves: shown(saves),
      });
  }
  play.announce('attacked', {
    piece: unit?.tag ?? 0,
    target: target.tag,
    how,
    damage: wounds - woundsLeft(target),
    slain: before.length - target.models.length,
  });
  // Counted first, since an explosion clears up after its own victims.
  const burnt = unit ? lostBy(unit, bearers) : [];
  clearUp(play, target, before);
  if (unit && burnt.length > 0) clearUp(play, unit, burnt);
}
