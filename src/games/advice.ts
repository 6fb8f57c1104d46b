// The best few moves of a decision, each with its reason.
import { loadedDice, seededDice } from '../engine/chance.ts';
import { type Reason, UNADVISED } from '../engine/coach.ts';
import type { Action, Decision, Seat, Value } from '../engine/decision.ts';
import type { Narrator } from '../engine/narrator.ts';
import type { Duty } from '../engine/pact.ts';
import type { Language } from '../text/language.ts';
import { Phrasebook } from '../text/phrasebook.ts';
import { plainVoice } from '../text/voice.ts';
import { imagined } from './chances.ts';
import type { GameModule } from './module.ts';
import { Word } from './pacts.ts';
import { perilOf } from './peril.ts';

const MOST_TIPS = 3;

const words = new Phrasebook({
  en: {
    favourite: 'What the hard computer player would do in your place.',
    usual: 'The safe choice, which I would make for you at a deadline.',
  },
  fr: {
    favourite: 'Ce que ferait à votre place l’ordinateur au niveau difficile.',
    usual: 'Le choix prudent, que je ferais pour vous à l’échéance.',
  },
});

export interface Consultation {
  readonly view: unknown;
  readonly seat: Seat;
  readonly seed: number;
  /** No move is advised that breaks one. */
  readonly duties: readonly Duty[];
  readonly language: Language;
  readonly names: readonly string[];
}

/** Its words are plain text, which may hold users'. */
export interface Tip {
  readonly action: Action;
  readonly move: string;
  readonly reason: string;
}

interface Weighed {
  readonly action: Action;
  readonly reason?: Reason;
  readonly isFavourite: boolean;
}

function keyOf({ verb, args }: Action): string {
  return JSON.stringify([verb, Object.entries(args).sort()]);
}

/** Moves that differ only in how many, or how, are one idea. */
function ideaOf(action: Action): string {
  const { from, to } = action.args;
  return to === undefined ? keyOf(action) : [action.verb, from, to].join();
}

/** Each adds an idea and a reason; only the second may repeat a reason, rather than leave the first alone. */
function varied(ranked: readonly Weighed[], tell: (move: Weighed) => Tip, isSafe: (action: Action) => boolean): Tip[] {
  const kept: Tip[] = [];
  const isNewIdea = ({ action, move }: Tip): boolean =>
    kept.every((other) => ideaOf(other.action) !== ideaOf(action) && other.move !== move);
  const repeats: Tip[] = [];
  for (const move of ranked) {
    if (kept.length === MOST_TIPS) break;
    const tip = tell(move);
    if (!isNewIdea(tip)) continue;
    if (kept.some(({ reason }) => reason === tip.reason)) repeats.push(tip);
    else if (isSafe(tip.action)) kept.push(tip);
  }
  const second = kept.length < 2 && repeats.find((tip) => isSafe(tip.action));
  return second ? [...kept, second] : kept;
}

/** Odds are told in whole percents, and what is not certain must not round to 100. */
function hedged({ why, facts = {} }: Reason): Reason {
  const hedge = (fact: Value): Value => (typeof fact === 'number' && fact > 0.99 && fact < 1 - 1e-9 ? 0.99 : fact);
  return { why, facts: Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, hedge(fact)])) };
}

/** The hard computer player's move, then the others that the coach has something to say for, the best first. */
function rankedMoves(module: GameModule, state: unknown, decision: Decision, asked: Consultation): Weighed[] {
  const { rules, coach, computerPlayer, pacts } = module;
  const { view, seat, seed, duties } = asked;
  const word = new Word(pacts, view, duties);
  const open = word.narrowed(decision);
  const favourite = word.kept(decision, computerPlayer.choose(view, open, 'hard', seededDice(seed)));
  const moves = [favourite, decision.fallback, ...(coach?.candidates(view, open, favourite) ?? [])];
  return [...new Map(moves.map((move) => [keyOf(move), move])).values()]
    .filter((move) => !word.isBrokenBy(move) && rules.apply(state, seat, move, loadedDice()).ok)
    .map((action) => ({
      action,
      worth: 0,
      isFavourite: keyOf(action) === keyOf(favourite),
      ...coach?.appraise(view, decision, action),
    }))
    .filter(({ action, worth, reason, isFavourite }) => {
      const isExplained = reason !== undefined || keyOf(action) === keyOf(decision.fallback);
      return isFavourite || (worth > UNADVISED && isExplained);
    })
    .sort((a, b) => Number(b.isFavourite) - Number(a.isFavourite) || b.worth - a.worth);
}

/** As the panel's questions would have put it together, without the numbers that point into its picture. */
export function spellMove(narrator: Narrator, { offers }: Decision, { verb, args }: Action): string {
  const fields = offers.find((offer) => offer.verb === verb)?.fields ?? [];
  const chosen = fields.flatMap(({ name: field, aside, choices }) => {
    const value = args[field];
    if (value === undefined || (aside && value === choices(args)?.usual)) return [];
    return narrator.choice({ verb, field, given: args }, value).label.replace(/^[①-⑳] /, '');
  });
  return [narrator.verb(verb), ...chosen].join(' ▸ ');
}

/** What the panel says of the stratagem or rule that a move names. */
function effectOf(narrator: Narrator, { verb, args }: Action): string | undefined {
  return args.name === undefined ? undefined : narrator.choice({ verb, field: 'name', given: args }, args.name).hint;
}

/** The best first. None if the seat has nothing to decide. */
export function adviceFor(module: GameModule, asked: Consultation): Tip[] {
  const { view, seat, language, names } = asked;
  const state = imagined(module, view);
  const decision = module.rules.decisions(state).find((each) => each.seat === seat);
  if (!decision) return [];
  const voice = plainVoice(language, (each) => names[each] ?? '');
  const narrator = module.narrator(view, voice);
  const tell = ({ action, reason, isFavourite }: Weighed): Tip => ({
    action,
    move: spellMove(narrator, decision, action),
    reason:
      (reason && module.coach?.explain(view, voice, hedged(reason))) ??
      effectOf(narrator, action) ??
      words.in(language)(isFavourite ? 'favourite' : 'usual'),
  });
  const ranked = rankedMoves(module, state, decision, asked);
  const tips = varied(ranked, tell, (action) => !perilOf(module, view, seat, action));
  return tips.length > 0 ? tips : ranked.slice(0, 1).map(tell);
}
