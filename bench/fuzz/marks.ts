// Two changes that libFuzzer seldom makes by itself. Each is a mark in its dictionary, which is undone before reading.
const REPEAT = '\x1e\x1f';
const REPLACE = '\x1e\x1d';
const FIRST_LETTER = 'A'.charCodeAt(0);

const AWKWARD = [
  ...['', '-', '__proto__', 'constructor', 'toString', 'null', '[]', '{}', 'x'.repeat(130), 'İ', 'ß', '\u0301', '٣'],
  ...['0', '-0', '-1', '0.5', '0,5', '0.001', '99', '101', '999', '99999999999', '9'.repeat(400)],
  ...['1e30', '1e999', '1e-320', 'D0', '0D6', '99D99', '0x', 'x10'],
];

export const MARKS = [
  ...[...'123456789'].map((count) => REPEAT + count),
  ...AWKWARD.map((_, at) => REPLACE + String.fromCharCode(FIRST_LETTER + at)),
];

const MARKED_WORD = new RegExp(String.raw`[\w.]{0,30}${REPLACE}(.)[\w.]*`, 'g');
const MARKED_RUN = new RegExp(`${REPEAT}([1-9])`);

/** A marked word or number becomes an awkward one, and the bytes before a mark a long run, on which a slow pattern shows. */
export function unmarked(input: Buffer, runLength: number): Buffer {
  if (!input.includes('\x1e')) return input;
  const replaced = input
    .toString('latin1')
    .replace(MARKED_WORD, (_, letter: string) =>
      Buffer.from(AWKWARD[letter.charCodeAt(0) - FIRST_LETTER] ?? '').toString('latin1'),
    );
  const stretched = replaced.replace(MARKED_RUN, (_, count: string, at: number) =>
    replaced.slice(Math.max(0, at - Number(count)), at).repeat(runLength / Number(count)),
  );
  return Buffer.from(stretched, 'latin1');
}
