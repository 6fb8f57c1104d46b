// Characters that neither our fonts nor the host's can draw are spelt in Latin letters, instead of as boxes.
import anyAscii from 'any-ascii';
import { LRUCache } from 'lru-cache';
import { font, ruler } from './canvas.ts';

/** Our own font has printable ASCII, the letters of Latin-1 and the punctuation of our phrases. */
const UNUSUAL = /[^ -~À-ÿœŒ\u00a0«»·’“”…–—\u200c\u200d]/gu;
/** No font has these. Cairo's box is wider for a code point of six digits. */
const NONCHARACTERS = { short: '\uffff', long: '\u{10ffff}' };
/** Large, so that a real glyph does not share a box's measurements through rounding. */
const PROBE_SIZE = 200;

const standIns = new LRUCache<string, string>({ max: 20_000 });

function measurementsOf(character: string): string {
  const probe = ruler();
  probe.font = font('bold', PROBE_SIZE);
  const metrics = probe.measureText(character);
  return [metrics.width, metrics.actualBoundingBoxRight, metrics.actualBoundingBoxAscent].join();
}

/** Neither canvas tells which glyphs it has, but each measures all those that it lacks alike. */
function isDrawnAsBox(character: string): boolean {
  const missing = character.length > 1 ? NONCHARACTERS.long : NONCHARACTERS.short;
  return measurementsOf(character) === measurementsOf(missing);
}

function spelling(character: string): string {
  const canBeLeftOut = /[\p{M}\p{P}\p{Z}\p{Cf}]/u.test(character);
  return anyAscii(character) || (canBeLeftOut ? '' : '?');
}

function standInFor(character: string): string {
  const known = standIns.get(character);
  if (known !== undefined) return known;
  const standIn = isDrawnAsBox(character) ? spelling(character) : character;
  standIns.set(character, standIn);
  return standIn;
}

export function withStandIns(text: string): string {
  return text.replace(UNUSUAL, standInFor);
}
