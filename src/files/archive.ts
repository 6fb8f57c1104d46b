import { Unzip, UnzipInflate, type Unzipped, unzipSync } from 'fflate';
import { requireBytesWithin, requireWithin } from './limits.ts';
import { Unreadable } from './remarks.ts';
import { files } from './words.ts';

/** This many packed bytes unpack to 8 MB at most. */
const CHUNK = 8192;

export function isZip(data: Uint8Array): boolean {
  return data[0] === 0x50 && data[1] === 0x4b && data[2] === 3;
}

/** The names in the archive's directory. Nothing is unpacked. */
function listMembers(data: Uint8Array): string[] {
  const names: string[] = [];
  let statedBytes = 0;
  unzipSync(data, {
    filter({ name, originalSize }) {
      names.push(name);
      statedBytes += originalSize;
      requireWithin('archiveMembers', names.length);
      requireBytesWithin('unpackedMegabytes', statedBytes);
      return false;
    },
  });
  return names;
}

/** In chunks, counting what comes out, as an archive can lie about its sizes. */
function inflate(data: Uint8Array, names: ReadonlySet<string>): Unzipped {
  const unpacked = new Map<string, Unzipped[string]>();
  let members = 0;
  let bytes = 0;
  const archive = new Unzip((member) => {
    requireWithin('archiveMembers', ++members);
    if (!names.has(member.name)) return;
    const chunks: Uint8Array[] = [];
    member.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      bytes += chunk.length;
      requireBytesWithin('unpackedMegabytes', bytes);
      chunks.push(chunk);
      if (isLast) unpacked.set(member.name, Buffer.concat(chunks));
    };
    member.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < data.length && unpacked.size < names.size; at += CHUNK)
    archive.push(data.subarray(at, at + CHUNK), at + CHUNK >= data.length);
  return unpacked.size === names.size ? Object.fromEntries(unpacked) : files.refuse('archive-broken');
}

function unlessBroken<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    return files.refuse('archive-broken');
  }
}

/** Their names, without the shadows that macOS adds. */
export function membersOf(data: Uint8Array): string[] {
  return unlessBroken(() => listMembers(data)).filter((name) => !/__MACOSX|(^|\/)\._/.test(name));
}

export function unpackMember(data: Uint8Array, name: string): Uint8Array {
  return unlessBroken(() => inflate(data, new Set([name])))[name] ?? files.refuse('archive-broken');
}

/** The wanted members. */
export function unpack(data: Uint8Array, wanted: RegExp): Unzipped {
  const names = membersOf(data).filter((name) => wanted.test(name));
  return unlessBroken(() => inflate(data, new Set(names)));
}
