import type { Action } from '../../engine/decision.ts';
import { squareOf } from '../spots.ts';
import { verbLabel } from './choices.ts';
import { forecast, MOST_REMARKS, oddsLine } from './odds.ts';
import type { Narration } from './script.ts';
import { tell } from './story.ts';

function firstFew(lines: readonly string[]): string[] {
  return [...lines.slice(0, MOST_REMARKS), ...(lines.length > MOST_REMARKS ? ['…'] : [])];
}

function placingHelp({ script, speaker }: Narration, { verb, args }: Action): string[] {
  const { planner, placing } = script;
  const { view, say } = speaker;
  const { table } = view;
  if (!placing.includes(verb) || args.to !== undefined) return [];
  const piece = speaker.token(args.with) ?? speaker.token(args.from);
  if (!piece) return [];
  const proposals = planner.proposals(view, verb, args);
  if (!piece.onTable && proposals?.length === 0) return [speaker.tell('remark.nowhere', { piece: piece.tag })];
  const [example] = proposals ?? [];
  // Any other verb has to be named in an order.
  if (!example || (verb !== 'move' && verb !== 'deploy')) return [];
  return [`-# ${say('typing', { verb, tag: piece.tag, square: squareOf(table, example.at) })}`];
}

/** An attack that takes one press has no preview, so its odds come with the question. */
function oddsInHand(narration: Narration): string[] {
  const { script, speaker } = narration;
  const { view } = speaker;
  const { table } = view;
  const [task] = table.agenda;
  const verb = task?.seats.some((seat) => seat === view.viewer) ? script.attacksInHand[task.name] : undefined;
  const lines = verb ? forecast(narration, { verb, args: {} }).map((each) => oddsLine(narration, each)) : [];
  return verb && lines.length > 0 ? [`-# ${verbLabel(narration, verb)}`, ...firstFew(lines)] : [];
}

export function advice(narration: Narration, begun?: Action): string[] {
  const { script, speaker } = narration;
  const { planner } = script;
  const { view } = speaker;
  if (!begun) return oddsInHand(narration);
  const sketched = (planner.sketch(view, begun).remarks ?? []).map((remark) => tell(narration, 'remark', remark));
  return [
    ...firstFew([...forecast(narration, begun).map((each) => oddsLine(narration, each)), ...sketched]),
    ...placingHelp(narration, begun),
  ];
}
