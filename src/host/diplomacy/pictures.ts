// Pictures in talks. They are passed on as they came, and kept only until they are delivered.
import { sum } from '../../engine/lists.ts';
import { decline } from '../declined.ts';
import type { Picture } from '../outbox/messages.ts';

const MOST_PICTURES = 4;
const MOST_MEGABYTES = 8;

/** How each format begins. */
const SIGNATURES = { png: /^\x89PNG\r\n/, jpg: /^\xff\xd8\xff/, gif: /^GIF8[79]a/, webp: /^RIFF.{4}WEBP/s };

/** It takes sizes, so that a front end can refuse before it fetches anything. */
export function requireRoomForPictures(sizes: readonly number[]): void {
  if (sizes.length > MOST_PICTURES || sum(sizes) > MOST_MEGABYTES * 2 ** 20)
    decline('pictures-too-large', { count: MOST_PICTURES, megabytes: MOST_MEGABYTES });
}

function readPicture(bytes: Uint8Array): Picture {
  const data = Buffer.from(bytes);
  const head = data.toString('latin1', 0, 12);
  const [format] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? decline('not-a-picture');
  return { format, base64: data.toString('base64') };
}

export function readPictures(files: readonly Uint8Array[]): Picture[] {
  requireRoomForPictures(files.map(({ length }) => length));
  return files.map(readPicture);
}
