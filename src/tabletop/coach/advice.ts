// What the table games' coaches share: which moves to weigh, and the words of a reason.

import { type Appraisal, type Coach, UNADVISED } from '../../engine/coach.ts';
import type { Action, Decision } from '../../engine/decision.ts';
import { samplesOf } from '../../engine/samples.ts';
import type { Phrasebook } from '../../text/phrasebook.ts';
import type { TableSpec, ViewOf } from '../spec.ts';
import type { TableScript } from '../words/script.ts';
import { Speaker } from '../words/speaker.ts';

const WIDTH = 5;
const MOST_OF_A_VERB = 15;

/** A spread of the first offer and of those that have one of these verbs, beginning with the favourite's piece. */
export function tableCandidates(verbs: readonly string[]): Coach['candidates'] {
  return (_view, { offers }, favourite) =>
    offers
      .filter(({ verb }, at) => at === 0 || verbs.includes(verb))
      .flatMap((offer) => samplesOf(offer, WIDTH, favourite.args).slice(0, MOST_OF_A_VERB));
}

/** For a move that cannot be measured: the phrase named after its verb and its answer or task, or else its verb. */
export function unmeasured(reasons: Phrasebook<string>, { kind, offers }: Decision, { verb, args }: Action): Appraisal {
  const why = [`${verb}.${args.answer ?? args.name}`, `${verb}.${kind}`, verb].find((key) => reasons.has(key));
  const holdsFire = verb === 'done' && offers.some((offer) => offer.verb === 'fire');
  return { worth: holdsFire ? UNADVISED : 0, reason: why === undefined ? undefined : { why } };
}

/** Facts are spelt as in the game's own phrases: `piece` and `target` are tags, and `length` has its unit. */
export function tableExplainer<S extends TableSpec, Key extends string>(
  { phrases, planner, unit }: TableScript<S, Key>,
  reasons: Phrasebook<string>,
): Coach<ViewOf<S>>['explain'] {
  return (view, voice, { why, facts = {} }) => {
    const speaker = new Speaker(view, voice, phrases, planner.tokens(view), unit);
    const { piece, target, length } = facts;
    return reasons.in(voice.language)(why, {
      ...facts,
      ...(piece !== undefined && { piece: speaker.piece(piece) }),
      ...(target !== undefined && { target: speaker.piece(target) }),
      ...(length !== undefined && { length: speaker.length(Math.round(Number(length))) }),
    });
  };
}
