export function quantile(numbers: readonly number[], share: number): number {
  return (
    numbers.toSorted((a, b) => a - b)[Math.min(numbers.length - 1, Math.floor(share * numbers.length))] ?? Number.NaN
  );
}

export const median = (numbers: readonly number[]): number => quantile(numbers, 0.5);

/** Milliseconds, and what the work returned. */
export function timed<Result>(work: () => Result): [number, Result] {
  const began = performance.now();
  const result = work();
  return [performance.now() - began, result];
}

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`;
export const times = (ratio: number): string => `${ratio.toFixed(2)} times`;

/** A measure, against what the project has set for it. */
export interface Figure {
  readonly name: string;
  readonly measured: number;
  readonly aim: number;
  readonly met: boolean;
}

const rounded = (figure: number): number => Number(figure.toPrecision(4));

export function atMost(name: string, measured: number, aim: number): Figure {
  return { name, measured: rounded(measured), aim, met: measured <= aim };
}

export function atLeast(name: string, measured: number, aim: number): Figure {
  return { name, measured: rounded(measured), aim, met: measured >= aim };
}
