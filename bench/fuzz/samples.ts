// Files as the fuzzer sees them. An archive is its members one after another, as no changed byte of a zip gets past
// its library.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { packageFile } from '../../src/engine/package.ts';
import { isZip } from '../../src/files/archive.ts';
import type { Upload } from '../../src/files/upload.ts';

const MEMBER = '\n@@';

function opened(data: Buffer): Buffer {
  if (!isZip(data)) return data;
  const members = Object.entries(unzipSync(data));
  return Buffer.concat(members.flatMap(([name, bytes]) => [Buffer.from(`${MEMBER}${name}\n`), bytes]));
}

/** Text is made sound UTF-8, as guessing another encoding is a library's work, and slow. */
export function uploadOf(input: Buffer): Upload {
  const [before, ...members] = input.toString('latin1').split(MEMBER);
  if (before !== '') return { name: 'fuzzed', data: Buffer.from(input.toString().replaceAll('\0', '')) };
  const entries = members.map((member) => {
    const end = member.indexOf('\n');
    return [member.slice(0, end), Buffer.from(member.slice(end + 1), 'latin1')];
  });
  const named = entries.filter(([name]) => !(String(name) in Object.prototype));
  return { name: 'fuzzed.zip', data: zipSync(Object.fromEntries(named), { level: 0, mtime: '2020-01-01' }) };
}

/** Ours, and other people's if `ARBITRE_SHARED` names their folder. */
export function samples(ending: RegExp): Buffer[] {
  const folders = [packageFile('test/fixtures'), packageFile('forces'), process.env.ARBITRE_SHARED ?? ''];
  return folders.filter(existsSync).flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => ending.test(path))
      .map((path) => opened(readFileSync(join(folder, path)))),
  );
}

/** A sheet's heading with each pair of its rows, as small inputs are read faster and changed to more effect. */
export function shortSheets(): Buffer[] {
  return samples(/\.csv$/).flatMap((sheet) => {
    const [heading, ...rows] = sheet.toString().trim().split('\n');
    return rows.map((row, at) => Buffer.from([heading, ...new Set([rows[0], row, rows[at + 1]])].join('\n')));
  });
}
