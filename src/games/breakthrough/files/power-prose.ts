// What a psychic power does, from a roster's prose (BR-36). Prose that says more than we play is not guessed at.
import { fold } from '../../../text/names.ts';
import type { Power } from '../rules/army.ts';
import { readAmount } from './figures.ts';

/** Longer prose is past our reading, and would be slow to search. */
const LONGEST_PROSE = 700;

type Reading = Pick<Power, 'effect' | 'amount' | 'empowered' | 'only'>;

const UNREAD: Reading = { effect: 'umpire', amount: '0' };

/** What prose calls each roll or figure. */
const ALTERABLE: readonly (readonly [Power['effect'], RegExp])[] = [
  ['invulnerable', /invulnerable save/i],
  ['hit', /hit rolls?/i],
  ['wound', /wound rolls?/i],
  ['save', /saving throws?|save characteristic/i],
  ['M', /move characteristic/i],
  ['S', /strength/i],
  ['T', /toughness/i],
  ['A', /attacks characteristic/i],
  ['Ld', /leadership/i],
];

function woundsIn(prose: string): Reading | undefined {
  // Dice that depend on something else, such as one for each model, are not read.
  if (/\broll (a|one|two|three|\d)|for each|on a \d/i.test(prose)) return undefined;
  const [first, second] = [...prose.matchAll(/suffers (\d?D\d|\d|a) mortal wound/gi)].map(([, amount = '']) =>
    readAmount(amount.replace(/^a$/i, '1')),
  );
  if (!first) return undefined;
  const isEmpowered = second !== undefined && /more than 10|11 or more|11\+/i.test(prose);
  return isEmpowered ? { effect: 'mortal', amount: first, empowered: second } : { effect: 'mortal', amount: first };
}

/** Only a change of one thing, for as long as a power usually lasts, and to the unit's own rolls. */
function changeIn(prose: string): Reading | undefined {
  const [, verb = '', size] = /\b(add|subtract|improved by|increased? by|reduced? by) (\d)\b/i.exec(prose) ?? [];
  const named = ALTERABLE.filter(([, pattern]) => pattern.test(prose));
  const [effect] = named[0] ?? [];
  const isOthers = /(that|which) targets?|against (that|this)|re-?roll/i.test(prose);
  if (!size || !effect || named.length > 1 || isOthers || !/next psychic phase/i.test(prose)) return undefined;
  const amount = `${/subtract|reduce/i.test(verb) ? '-' : '+'}${size}`;
  if (effect !== 'hit' && effect !== 'wound') return { effect, amount };
  if (/melee|fight phase/i.test(prose)) return { effect, amount, only: 'melee' };
  return /ranged|shooting/i.test(prose) ? { effect, amount, only: 'ranged' } : { effect, amount };
}

function readingOf(prose: string): Reading {
  if (/remove that unit/i.test(prose) && /more than 9/i.test(prose)) return { effect: 'teleport', amount: '0' };
  if (/not visible/i.test(prose) && /cover/i.test(prose)) return { effect: 'sight', amount: '0' };
  const healing = readAmount(/regains (?:up to )?(\d?D\d|\d) (?:lost )?wound/i.exec(prose)?.[1] ?? '');
  if (healing) return { effect: 'heal', amount: healing };
  return woundsIn(prose) ?? changeIn(prose) ?? UNREAD;
}

function targetIn(prose: string): Power['target'] {
  if (/(closest|nearest) (visible )?enemy/i.test(prose)) return 'nearest';
  const [, side = 'friendly', kind = ''] = /(friendly|enemy)([^.]{0,40}?)(?:unit|model)/i.exec(prose) ?? [];
  if (fold(side) === 'enemy') return 'enemy';
  return /infantry/i.test(kind) ? 'infantry' : 'friend';
}

/** How any power is cast and aimed. */
const FRAME = `has a an the warp charge value of if manifested select pick choose one that this unit model friendly enemy
  closest nearest visible within inches and is to it its him psyker target pg page you your can in`;
const LASTING = 'until start next psychic phase';
const CHANGE = `${LASTING} opponent must add subtract improved increase increased reduce reduced by from all any for
  made make hit wound roll rolls saving throw throws save characteristic characteristics move strength toughness attack
  attacks leadership melee ranged shooting fight weapon weapons when resolving with models`;

/** The other words that prose may have, if it says no more than the effect does. */
const WORDS: Partial<Record<Power['effect'], string>> = {
  mortal: 'suffers mortal wound wounds instead result psychic test was more than or',
  heal: 'regains up lost wound wounds',
  teleport: `remove from battlefield then immediately set up anywhere on more than any units models counts as having
    moved for rules purposes such firing heavy weapons`,
  sight: `${LASTING} picked able units are not them they with shooting attacks do gain any bonus their saving throws for
    being cover`,
  invulnerable: `${CHANGE} invulnerable maximum do not have instead gain`,
};

/** Faction limits are not checked, but a limit to a kind of model would matter. */
const FACTION = /(?<=\b(?:friendly|a) )(?:[(<]?\p{Lu}[\p{L}'’>)-]* )+(?=unit|model)/gu;
const KIND_OF_MODEL = /vehicle|monster|character|biker|titanic|psyker/i;

function saysOnly(effect: Power['effect'], prose: string): boolean {
  const known = `${FRAME} ${WORDS[effect] ?? CHANGE}`.split(/\s+/);
  const bare = prose
    .replace(FACTION, (keywords) => (KIND_OF_MODEL.test(keywords) ? keywords : ''))
    .replace(/['’]s\b|\b\d?D\d\b/g, '');
  return (bare.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => known.includes(word));
}

export interface PowerReading extends Reading, Pick<Power, 'target'> {
  /** What follows the part that is played. */
  readonly unread?: string;
}

/** Its opening sentences are played if they stand alone. */
export function powerIn(written: string): PowerReading {
  const prose = written.replace(/^[^.]{0,80}has a warp charge value of \d+\. ?/i, '');
  const target = targetIn(prose);
  const isFriendly = target === 'friend' || target === 'infantry';
  const sentences = prose.length > LONGEST_PROSE ? [] : prose.split(/(?<=[.;]) /);
  for (let count = sentences.length; count > 0; count--) {
    const opening = sentences.slice(0, count).join(' ');
    const reading = readingOf(opening);
    const isMisread = reading.effect === (isFriendly ? 'mortal' : 'teleport');
    if (reading === UNREAD || isMisread || !saysOnly(reading.effect, opening)) continue;
    const unread = sentences.slice(count).join(' ');
    return { target, ...reading, ...(unread && { unread }) };
  }
  return { target, ...UNREAD };
}
