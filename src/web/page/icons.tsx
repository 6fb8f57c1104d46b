import type { JSX } from 'preact';
import type { Emblem, Shape } from '../../picture/emblems.ts';

/** Strokes in a square of 24. */
export const ICONS = {
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  whole: 'M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5',
  undo: 'M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  back: 'm14 6-6 6 6 6',
  forth: 'm10 6 6 6-6 6',
  play: 'M8 5v14l11-7z',
  pause: 'M8 5v14M16 5v14',
  history: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13M12 8v4.5l3 2',
  flask: 'M9 3h6M10 3v6L4.5 19a1.4 1.4 0 0 0 1.2 2h12.6a1.4 1.4 0 0 0 1.2-2L14 9V3M7.5 15h9',
  arrow: 'M5 19 19 5M10 5h9v9',
  send: 'M21 3 3 10.5l7.5 3L13.5 21zM21 3 10.5 13.5',
  cross: 'm6 6 12 12M18 6 6 18',
  tick: 'm5 13 4 4L19 7',
  die: 'M5 5h14v14H5zM9 9h.01M15 15h.01M12 12h.01',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  moon: 'M20 14A8 8 0 0 1 10 4a8 8 0 1 0 10 10z',
} as const;

const SHAPES: Readonly<Record<Shape, string>> = {
  circle: 'M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0z',
  square: 'M5 3h14q2 0 2 2v14q0 2-2 2H5q-2 0-2-2V5q0-2 2-2z',
  star: 'm12 1 4.2 6.2 7 2.2-4.4 5.8.1 7.3L12 20l-6.9 2.5.1-7.3L.8 9.4l7-2.2z',
  heart: 'M12 6c3-5 10.4-3 10 4-.4 5-5.6 9-10 12C7.6 19 2.4 15 2 10c-.4-7 7-9 10-4z',
  diamond: 'm12 1 11 11-11 11L1 12z',
  shield: 'm12 2 8.6 2.4C21 14 18.6 19 12 22.4 5.4 19 3 14 3.4 4.4z',
};

export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

/** Without a label, a name stands beside it. */
export function EmblemIcon({ emblem, label }: { readonly emblem: Emblem; readonly label?: string }): JSX.Element {
  return (
    <svg class="emblem" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={label === undefined}>
      <path d={SHAPES[emblem.shape]} fill={emblem.colour} />
    </svg>
  );
}
