// What the values of each field may be typed as.
import type { Seat, Value } from '../../../engine/decision.ts';
import { subsets, upTo } from '../../../engine/lists.ts';
import { LANGUAGES } from '../../../text/language.ts';
import { fold, identify, type Term } from '../../../text/names.ts';
import { cardsAt, waysToMake } from '../rules/cards.ts';
import { defenders, sideValue } from '../rules/position.ts';
import { SETS } from '../rules/state.ts';
import { codeOf } from './boards.ts';
import { type Phrase, phrases } from './phrases.ts';
import type { Speaker } from './speaker.ts';

function keyword(value: Value, phrase: Phrase, ...others: string[]): Term<Value> {
  const said = LANGUAGES.map((language) => phrases.in(language)(phrase, { count: 1 }));
  return { value, names: [String(value), ...said, ...others] };
}

function territories({ view: { board } }: Speaker): Term<Value>[] {
  return Object.entries(board.names).map(([value, { en, fr, aliases = [] }]) => {
    const code = codeOf(board.id, value);
    return { value, names: [en, fr, ...aliases, ...(code ? [code] : [])] };
  });
}

function players(speaker: Speaker): Term<Seat>[] {
  return upTo(speaker.view.seats).map((seat) => ({ value: seat, names: [speaker.player(seat)] }));
}

function orderings(speaker: Speaker, side: readonly Seat[]): string[][] {
  if (side.length === 0) return [[]];
  return side.flatMap((first) => {
    const rest = side.filter((seat) => seat !== first);
    return orderings(speaker, rest).map((names) => [speaker.player(first), ...names]);
  });
}

/** A side is typed as its members' names, in any order. */
function sides(speaker: Speaker): Term<Value>[] {
  return subsets(upTo(speaker.view.seats))
    .filter((side) => side.length > 0 && side.length < speaker.view.seats)
    .reverse()
    .map((side) => ({
      value: sideValue(side),
      names: orderings(speaker, side).flatMap((names) => [' ', ' and ', ' et '].map((glue) => names.join(glue))),
      isList: side.length > 1,
    }));
}

/** What stands for a side without naming anyone. */
function sideKeyword(field: 'with' | 'against'): Term<Value> {
  return field === 'with' ? keyword('nobody', 'choice.nobody', 'personne', 'no') : keyword('all', 'choice.all', 'tous');
}

function cardsToTrade(speaker: Speaker): Term<Value>[] {
  const { hand, phase } = speaker.view;
  const ways = phase.name === 'trade' ? waysToMake(hand, phase.set) : [];
  return ways.map((value) => ({ value, names: [speaker.cards(cardsAt(hand, value))] }));
}

export function vocabulary(speaker: Speaker, field: string): Term<Value>[] {
  switch (field) {
    case 'from':
    case 'to':
    case 'territory':
      return territories(speaker);
    case 'player':
      return players(speaker);
    case 'with':
    case 'against':
      return [sideKeyword(field), ...sides(speaker)];
    case 'set':
      return SETS.map((set) => keyword(set, `set.${set}`));
    case 'cards':
      return cardsToTrade(speaker);
    case 'until':
      return [keyword('once', 'choice.once', 'une fois'), keyword(1, 'choice.until', 'blitz')];
    case 'answer':
      return [keyword('accept', 'choice.accept', 'yes', 'oui'), keyword('refuse', 'choice.refuse', 'no', 'non')];
    default:
      return [];
  }
}

/** The players that a text lists, each named as anywhere else; undefined if any is in doubt. */
function listedPlayers(speaker: Speaker, text: string): Seat[] | undefined {
  const whole = identify(text, players(speaker));
  if (whole.kind === 'sure') return [whole.value];
  const separated = text.split(/[,;+&]|\s(?:and|et)\s/i);
  const parts = (separated.length > 1 ? separated : text.split(/\s/)).filter((part) => part.trim() !== '');
  if (parts.length < 2) return undefined;
  const listed = parts.map((part) => listedPlayers(speaker, part));
  return listed.every((seats) => seats !== undefined) ? listed.flat() : undefined;
}

const EVERYONE = ['all', 'everyone', 'everybody', 'tous', 'toutlemonde'];

/** The viewer's fellow defenders, for a word that means them all and is no player's name. */
function allAllies(speaker: Speaker, text: string): Seat[] | undefined {
  const { view } = speaker;
  const isName = players(speaker).some(({ names }) => names.some((name) => fold(name) === fold(text)));
  if (isName || !EVERYONE.includes(fold(text))) return undefined;
  const battle = view.turn?.battle;
  return (battle ? defenders(view, battle.to) : view.playing).filter((seat) => seat !== view.viewer);
}

/** A side, from its members' short names. What may be a keyword or a side's own value is left to the vocabulary. */
export function readSide(speaker: Speaker, field: string, text: string): Value | undefined {
  if (field !== 'with' && field !== 'against') return undefined;
  const mayBeKeyword = [...sideKeyword(field).names, 'non'].some((name) => fold(name).startsWith(fold(text)));
  if (mayBeKeyword || /^[\d+]+$/.test(text)) return undefined;
  const seats = (field === 'with' && allAllies(speaker, text)) || listedPlayers(speaker, text);
  return seats && sideValue(upTo(speaker.view.seats).filter((seat) => seats.includes(seat)));
}
