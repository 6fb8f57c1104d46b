import { type Unzipped, unzipSync } from 'fflate';
import { Unreadable } from './remarks.ts';
import { files } from './words.ts';

const MOST_MEGABYTES = 25;
const MOST_MEMBERS = 2000;

export function isZip(data: Uint8Array): boolean {
  return data[0] === 0x50 && data[1] === 0x4b && data[2] === 3;
}

/** The wanted members. Nothing is inflated past its stated size, and the stated sizes are bounded. */
export function unpack(data: Uint8Array, wanted: RegExp): Unzipped {
  let [bytes, members] = [0, 0];
  try {
    return unzipSync(data, {
      filter({ name, originalSize }) {
        [bytes, members] = [bytes + originalSize, members + 1];
        if (bytes > MOST_MEGABYTES * 2 ** 20 || members > MOST_MEMBERS)
          files.refuse('archive-too-large', { max: MOST_MEGABYTES });
        return wanted.test(name) && !name.includes('__MACOSX');
      },
    });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    return files.refuse('archive-broken');
  }
}
