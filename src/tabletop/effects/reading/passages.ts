// A rule's sentences, read in turn, and which of them can be played though others are not understood.

import { grammarIn } from './grammar.ts';
import { coversOf, wordsOf } from './parser.ts';
import { type Sentence, sentenceOf, type Thread } from './sentence.ts';
import type { Setting } from './setting.ts';

/** A sentence, with those before it that only led up to it. */
export interface Passage {
  readonly text: string;
  /** Without it, the passage is not understood, or not played. */
  readonly sentence?: Sentence;
  /** It may be the price of the others. */
  readonly isDoubtful?: boolean;
}

/** In words. */
const LONGEST_SENTENCE = 130;

function anyOf(...lists: readonly string[]): RegExp {
  return new RegExp(`(?<!\\p{L})(?:${lists.join(' ').replaceAll(' ', '|')})(?!\\p{L})`, 'iu');
}

/** A sentence with none of these is only colour. */
const RULING = anyOf(
  String.raw`\d+ d[36] if when\w* whil\w+ once until unless only instead except must during before after against`,
  String.raw`select\w* pick\w* choos\w+ roll\w* dic?e tests? phases? turns? rounds? battle game abilit\w+ rules?`,
  String.raw`sav\w+ wound\w* hits? attack\w* damage mov\w+ advanc\w+ charg\w+ shoot\w* fir\w+ fights? us\w+ lose\w*`,
  String.raw`appl\w+ affect\w* effects? work\w* benefit\w* bonus\w* slain destroyed dies remov\w+ stratagem so`,
  String.raw`si s'ils? lorsqu\w* quand tant fois jusqu\w* sauf seul\w* uniquement que? lieu doi\w+ devez avant après`,
  String.raw`pendant contre chois\w+ jet\w* dés? tours? bataille partie aptitudes? règles? sauvegardes? bless\w+`,
  String.raw`touch\w+ attaqu\w+ dégâts déplac\w+ avanc\w+ tir\w* combat\w* utilis\w+ perd\w* appliqu\w+ effets?`,
);

/** With one of these, it may limit what came before, or put a price on it. */
const LIMITING = anyOf(
  `only cannot can't not no never must unless instead but however except otherwise so until lasts? once`,
  String.raw`suffers? takes? slain destroyed dies los\w+ remov\w+ subtract\w* reduc\w+ worsen\w* halve\w* cumulative`,
  String.raw`maximum appl\w+ affect\w* requir\w+ fail\w* sav\w+ th(?:is|at|ese)\s(?:abilit|bonus|roll|re-?roll|rule|effect|mov)\w*`,
  String.raw`ne n'\w+ seul\w* uniquement doi\w+ devez sauf lieu place mais toutefois cependant sinon jusqu\w* dure fois`,
  String.raw`subi\w+ détruit\w* perd\w* retir\w+ soustra\w+ rédui\w+ cumul\w+ appliqu\w+ raté\w* sauvegardes?`,
  String.raw`ce(?:tte|t|s)?\s(?:aptitude|bonus|jet|relance|règle|effet|mouvement|faisant|cas)\w*`,
);

/** With one of these, even a sentence with no roll or figure may state a rule. */
const GRANTING = anyOf(
  String.raw`can may has have gains? keywords? units? models? immune treated counts? ignor\w+ weapons? enem\w+ friendly`,
  String.raw`peu[tv]\w* gagn\w+ clés? unités? figurines? immunis\w+ trait\w+ compt\w+ armes? ennemi\w* amie?s?`,
);
const SHORTEST_STORY = 8;

/** A rule may open with a line of its story. */
function isStory(text: string): boolean {
  const isLong = text.split(' ').length >= SHORTEST_STORY;
  return isLong && !/\p{Lu}{3}/u.test(text) && ![RULING, LIMITING, GRANTING].some((words) => words.test(text));
}

function sentenceIn(text: string, thread: Thread, setting: Setting): Sentence | undefined {
  if (setting.effort.left <= 0) return undefined;
  const grammar = grammarIn(setting.language);
  const words = wordsOf(text, grammar, LONGEST_SENTENCE, setting.rule);
  for (const pieces of words ? coversOf(words, grammar, setting) : []) {
    const sentence = sentenceOf(pieces, thread, setting);
    if (sentence) return sentence;
  }
  return undefined;
}

export function passagesOf(texts: readonly string[], setting: Setting): Passage[] {
  const passages: Passage[] = [];
  let thread: Thread = { isFirst: true };
  let lead = '';
  const [first = '', ...others] = texts;
  for (const text of others.length > 0 && isStory(first) ? others : texts) {
    const sentence = sentenceIn(text, thread, setting);
    thread = sentence?.thread ?? {};
    if (!thread.open) {
      passages.push({ text: lead + text, sentence });
      lead = '';
    } else if (sentence?.glosses.length) passages.push({ text, sentence });
    else lead += `${text} `;
  }
  return lead ? [...passages, { text: lead.trim() }] : passages;
}

/** A gain is never played if its condition or its price may be among the words that were not understood. */
export function safeOf(passages: readonly Passage[]): readonly Passage[] {
  const isUnknown = ({ sentence, text }: Passage): boolean => !sentence && RULING.test(text);
  const first = passages.findIndex(isUnknown);
  if (first < 0) return passages;
  const isLimiting = (passage: Passage): boolean =>
    passage.isDoubtful || ((!passage.sentence || passage.sentence.effects.length > 0) && LIMITING.test(passage.text));
  const isAmended = passages.slice(first).some(({ sentence }) => sentence?.amendments.length);
  return isAmended || passages.slice(first).some(isLimiting) ? [] : passages.slice(0, first);
}
