type Swell = [centre: number, reach: number, gain: number];

/** Maps a coordinate to pixels, giving more or less room around each swell's centre. */
export function axis(from: number, to: number, size: number, swells: Swell[]): (value: number) => number {
  const stretched = (value: number): number =>
    swells.reduce((sum, [centre, reach, gain]) => sum + gain * reach * Math.tanh((value - centre) / reach), value);
  return (value) => (size * (stretched(value) - stretched(from))) / (stretched(to) - stretched(from));
}
