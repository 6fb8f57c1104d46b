// BR-34: what the umpire's hand can do to a unit.

import type { Value } from '../../../engine/decision.ts';
import { findPiece } from '../../../tabletop/pieces.ts';
import { refuse } from '../../../tabletop/refusals.ts';
import { readFigure, readStat } from '../../../tabletop/stats.ts';
import type { UmpireHand } from '../../../tabletop/umpire.ts';
import { type Kind, NEVER } from './army.ts';
import { heal, takeLosses, woundsLost } from './damage.ts';
import { readFormation, setDown } from './room.ts';
import { fault, type Play, type Spec } from './spec.ts';
import { centre, is, NOBODY, sheetOf, sideOf, type Table, type Unit, whereIs, woundsLeft } from './state.ts';

const RULE = 34;
const STATS = ['wounds', 'models', 'CP', 'M', 'WS', 'BS', 'S', 'T', 'A', 'Ld', 'Sv', 'invulnerable'] as const;
/** What a D6 must reach. */
const ROLLS = ['WS', 'BS', 'Sv', 'invulnerable'];
const HIGHEST_FIGURE = 60;

type Stat = (typeof STATS)[number];

function unitAt({ units }: Table, tag: Value | undefined, ...statuses: Unit['status'][]): Unit {
  return findPiece(units, tag, ({ status }) => statuses.includes(status), fault(RULE, 'umpire-piece'));
}

function setWounds(play: Play, unit: Unit, wounds: number): void {
  const gain = wounds - woundsLeft(unit);
  if (gain < 0) takeLosses(play, unit, 'wounds', -gain, centre(unit));
  else heal(play.table, unit, gain);
}

function readValue(table: Table, unit: Unit, stat: Stat, text: Value): number {
  if (ROLLS.includes(stat)) return readFigure(fault, RULE, text, NEVER, 2);
  if (stat === 'wounds') return readFigure(fault, RULE, text, woundsLeft(unit) + woundsLost(table, unit));
  if (stat === 'models') return readFigure(fault, RULE, text, unit.models.length);
  return readFigure(fault, RULE, text, HIGHEST_FIGURE, stat === 'T' ? 1 : 0);
}

/** The unit gets a datasheet of its own. */
function setFigure(table: Table, unit: Unit, stat: Stat, value: number): void {
  const sheet = sheetOf(table, unit);
  const change = { [stat]: stat === 'A' ? String(value) : value };
  const altered = (kind: Kind): Kind => {
    if (stat === 'invulnerable') return { ...kind, invulnerable: value, shielded: false };
    const track = kind.track.map((row) => ({ ...row, ...change }));
    return { ...kind, profile: { ...kind.profile, ...change }, track };
  };
  unit.sheet = table.sheets.length;
  table.sheets = [...table.sheets, { ...sheet, kinds: sheet.kinds.map(altered) }];
}

export const hand: UmpireHand<Spec> = {
  rule: RULE,
  stats: STATS,
  foes: (_table, seat) => [1 - seat],
  /** Also brings a unit on from reserve. */
  move(play, tag, to) {
    const { table } = play;
    const unit = unitAt(table, tag, 'table', 'reserve');
    if (is(table, unit, 'building')) refuse(fault(RULE, 'umpire-building'));
    const from = unit.status === 'table' ? centre(unit) : undefined;
    unit.models = readFormation(table, to, from, RULE, (at) => setDown(table, unit, at, () => undefined));
    unit.status = 'table';
    play.announce('umpire-moved', whereIs(unit));
  },
  /** Its other figures can differ from model to model, and with damage. */
  figure(table, tag, stat) {
    const unit = unitAt(table, tag, 'table');
    const wounds = woundsLeft(unit);
    if (stat === 'wounds') return { value: wounds, least: 0, most: wounds + woundsLost(table, unit) };
    if (stat === 'models') return { value: unit.models.length, least: 0, most: unit.models.length };
    if (stat !== 'CP' || unit.seat === NOBODY) return undefined;
    return { value: sideOf(table, unit.seat).points, least: 0, most: HIGHEST_FIGURE };
  },
  set(play, tag, name, text) {
    const { table } = play;
    const unit = unitAt(table, tag, 'table');
    const stat = readStat(fault, RULE, name, STATS);
    const value = readValue(table, unit, stat, text);
    play.announce('umpire-set', { piece: unit.tag, stat, value });
    if (stat === 'wounds') setWounds(play, unit, value);
    else if (stat === 'CP') {
      if (unit.seat === NOBODY) refuse(fault(RULE, 'umpire-neutral'));
      sideOf(table, unit.seat).points = value;
    } else if (stat === 'models') takeLosses(play, unit, 'models', unit.models.length - value, centre(unit));
    else setFigure(table, unit, stat, value);
  },
};
