// Intentions and places as they are typed, and what a place gains and risks.
import { clip } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import type { Prospect } from '../leeway.ts';
import { isRelative, readDestination } from '../notation.ts';
import type { Intention, Mark } from '../orders/intention.ts';
import { snap } from '../point.ts';
import type { Extent } from '../spots.ts';
import { orderPhrases } from './order-phrases.ts';
import { spellTypedPoint, stepsOf } from './places.ts';

export const MOST_HINT = 100;

function figure(language: Language, value: number): string {
  return language === 'fr' ? String(snap(value)).replace('.', ',') : String(snap(value));
}

function spellMark(language: Language, mark: Mark): string {
  const say = orderPhrases.in(language);
  switch (mark.kind) {
    case 'piece':
      return String(mark.tag);
    case 'place':
      return mark.place;
    case 'edge':
      return say('mark.edge', { edge: mark.edge });
    case 'objective':
      return say('mark.objective', { number: mark.number ?? 0 });
    case 'scenery': {
      const named = say('mark.scenery', { scenery: mark.scenery });
      return mark.place ? say('mark.at', { mark: named, place: mark.place }) : named;
    }
  }
}

/** In English, it is how an order's `to` holds the intention. */
export function spellIntention(language: Language, { aim, mark, length = 0, foe, heading }: Intention): string {
  const say = orderPhrases.in(language);
  const parts = [
    say(`aim.${aim}`, {
      kind: mark?.kind ?? 'none',
      mark: mark ? spellMark(language, mark) : '',
      length: figure(language, length),
    }),
    ...(foe === undefined ? [] : [say('foe', { foe })]),
    ...(heading === undefined ? [] : [say('heading', { heading: Math.round(heading) })]),
  ];
  return parts
    .join(' ')
    .replace(/à le /, 'au ')
    .replace(/\bde le /, 'du ')
    .replace(/\bde les /, 'des ');
}

/** A square, a point or a path, to the last figure. Undefined for any other text, and for a path by the compass. */
export function spellPlace(language: Language, extent: Extent, text: string): string | undefined {
  const say = orderPhrases.in(language);
  const destination = readDestination(text, extent);
  if (!destination || !isRelative(text, extent)) return undefined;
  const { point, roughly, legs = [], facing } = destination;
  const steps = stepsOf(legs).map(({ kind, amount }) => say('leg', { kind, amount: figure(language, amount) }));
  const exact = point?.map((each) => figure(language, each)).join(' ');
  const place = roughly ? spellTypedPoint(extent, text)?.split(' ')[0] : exact;
  const whither = place ? say('to', { place }) : steps.join(' ') || say('stay');
  return facing === undefined ? whither : `${whither} ${say('facing', { heading: Math.round(facing) })}`;
}

/** Gains first, then risks. */
export function hintOf(language: Language, prospect: Prospect): string {
  const say = orderPhrases.in(language);
  const { shot, firedOnBy, charges, chargedBy, objective, notes = [] } = prospect;
  const shotKey = shot?.chance === undefined ? 'hint.damage' : 'hint.shot';
  const parts = [
    objective && say('hint.objective', { count: objective }),
    shot ? say(shotKey, { ...shot }) : say('hint.no-shot'),
    charges && say('hint.charges', { count: charges }),
    ...notes.map((note) => say(`hint.${note}`)),
    !notes.includes('unseen') && say('hint.fired-on', { count: firedOnBy }),
    chargedBy && say('hint.charged', { count: chargedBy }),
  ];
  return clip(parts.filter(Boolean).join(' · '), MOST_HINT);
}
