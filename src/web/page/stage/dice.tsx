import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Die } from '../../../picture/board.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { INK, PAPER } from '../../../picture/palette.ts';

export interface Throw {
  readonly id: number;
  readonly rows: readonly (readonly Die[])[];
}

const SHOWN_FOR = 3200;
const MOST_IN_ROW = 20;
const MOST_ROWS = 4;
/** On a grid of three by three, read like a page. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ die: { value, seat, isLost }, order }: { readonly die: Die; readonly order: number }): JSX.Element {
  const { colour, ink } = seat === undefined ? { colour: PAPER, ink: INK } : emblemOf(seat);
  const pips = PIPS[value - 1]?.map((pip) => (
    <circle key={pip} cx={7 + (pip % 3) * 5} cy={7 + Math.floor(pip / 3) * 5} r="2" />
  ));
  return (
    <svg class={isLost ? 'die lost' : 'die'} viewBox="0 0 24 24" style={{ '--order': order }} aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" fill={colour} stroke={PAPER} />
      <g fill={ink}>
        {pips ?? (
          <text x="12" y="17" text-anchor="middle">
            {value}
          </text>
        )}
      </g>
    </svg>
  );
}

/** The log says the same in words. */
export function Dice({ rows, onGone }: { readonly rows: Throw['rows']; onGone(): void }): JSX.Element {
  useEffect(() => {
    const timer = setTimeout(onGone, SHOWN_FOR);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="dice" aria-hidden="true">
      {rows.slice(-MOST_ROWS).map((row, line) => (
        <div key={line} class={row.length > 6 ? 'many' : undefined}>
          {row.slice(0, MOST_IN_ROW).map((die, at) => (
            <Face key={at} die={die} order={at} />
          ))}
          {row.length > MOST_IN_ROW && <span>+{row.length - MOST_IN_ROW}</span>}
        </div>
      ))}
    </div>
  );
}
