// BR-34: what the umpire's hand can do to a unit.
import type { Value } from '../../../engine/decision.ts';
import type { Refusal } from '../../../engine/game.ts';
import { readSpot } from '../../../tabletop/offers.ts';
import type { Point } from '../../../tabletop/point.ts';
import { isRefusal, refuse } from '../../../tabletop/table.ts';
import { type Hand, readFigure, readStat } from '../../../tabletop/umpire.ts';
import type { Kind } from './army.ts';
import { clearUp, harm, mortalWounds, nextCasualty } from './damage.ts';
import { setDown } from './room.ts';
import {
  centre,
  fault,
  fullWounds,
  is,
  kindOf,
  type Model,
  type Play,
  type Secret,
  sheetOf,
  sideOf,
  type Table,
  tagged,
  type Unit,
  whereIs,
  woundsLeft,
} from './state.ts';

const RULE = 34;
const STATS = ['wounds', 'models', 'CP', 'M', 'WS', 'BS', 'S', 'T', 'A', 'Ld', 'Sv', 'invulnerable'] as const;
/** What a D6 must reach. */
const ROLLS = ['WS', 'BS', 'Sv', 'invulnerable'];
const NEVER = 7;

function unitAt(table: Table, tag: Value | undefined, ...statuses: Unit['status'][]): Unit {
  const unit = tagged(table, tag);
  return unit && statuses.includes(unit.status) ? unit : refuse(fault(RULE, 'umpire-piece'));
}

function setWounds(play: Play, unit: Unit, wounds: number): void {
  let spare = wounds - woundsLeft(unit);
  if (spare < 0) mortalWounds(play, unit, -spare, centre(unit));
  unit.models = unit.models.map((model) => {
    const healed = Math.max(0, Math.min(spare, kindOf(play.table, unit, model).profile.W - model.wounds));
    spare -= healed;
    return { ...model, wounds: model.wounds + healed };
  });
}

export const hand: Hand<Table, Secret> = {
  rule: RULE,
  stats: STATS,
  foes: (_table, seat) => [1 - seat],
  /** Also brings a unit on from reserve. */
  move(play, tag, to) {
    const { table } = play;
    const unit = unitAt(table, tag, 'table', 'reserve');
    const placed = (at: Point): Model[] | Refusal => setDown(table, unit, at, () => undefined);
    if (is(table, unit, 'building')) refuse(fault(RULE, 'umpire-building'));
    const at = readSpot(table, to, centre(unit), fault(RULE, 'unreadable'), (spot) => [placed(spot)].find(isRefusal));
    Object.assign(unit, { models: placed(at), status: 'table' });
    play.announce('umpire-moved', whereIs(unit));
  },
  set(play, tag, name, text) {
    const { table } = play;
    const [unit, stat] = [unitAt(table, tag, 'table'), readStat(fault, RULE, name, STATS)];
    const [sheet, before] = [sheetOf(table, unit), unit.models];
    const most = { wounds: fullWounds(sheet), models: before.length }[stat as string] ?? 60;
    const value = ROLLS.includes(stat)
      ? readFigure(fault, RULE, text, NEVER, 2)
      : readFigure(fault, RULE, text, most, Number(stat === 'T'));
    play.announce('umpire-set', { piece: unit.tag, stat, value });
    if (stat === 'wounds') setWounds(play, unit, value);
    else if (stat === 'CP')
      sideOf(table, unit.seat < 0 ? refuse(fault(RULE, 'umpire-neutral')) : unit.seat).points = value;
    else if (stat === 'models') {
      while (unit.models.length > value) harm(unit, nextCasualty(table, unit, centre(unit)), Infinity);
      clearUp(play, unit, before);
    } else {
      const change = { [stat]: stat === 'A' ? String(value) : value };
      const altered = (kind: Kind): Kind =>
        stat === 'invulnerable'
          ? { ...kind, invulnerable: value, shielded: false }
          : {
              ...kind,
              profile: { ...kind.profile, ...change },
              track: kind.track.map((row) => ({ ...row, ...change })),
            };
      unit.sheet = table.sheets.length;
      table.sheets = [...table.sheets, { ...sheet, kinds: sheet.kinds.map(altered) }];
    }
  },
};
