import fc from 'fast-check';
import { expect, test } from 'vitest';
import { csvCells } from '../../src/files/csv.ts';
import { decodeText } from '../../src/files/decode.ts';
import { tidy } from '../../src/files/text.ts';
import { writeCsv } from '../../src/files/write-csv.ts';

test('however a spreadsheet splits our CSV, no cell begins a formula, and we read it back the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a3=+-@;,|\t "\''), maxLength: 8 });
  fc.assert(
    fc.property(text, text, (first, second) => {
      const csv = decodeText(Buffer.from(writeCsv([[first, second, 'end']])));
      for (const piece of csv.split(/[,;|\t]/)) expect(piece).not.toMatch(/^[\s"]*[=+\-@]/);
      expect(csvCells(csv, ',').lines[0].cells).toEqual([tidy(first), tidy(second), 'end']);
    }),
    { seed: 1, numRuns: 500, examples: [['a;=3+3', 'b\t@A1']] },
  );
});
