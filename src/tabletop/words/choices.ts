import type { Args, Value } from '../../engine/decision.ts';
import type { Grid, Label, Labelled, Slot } from '../../engine/narrator.ts';
import { clip } from '../../text/escape.ts';
import { everySpot, rulingOf, spotsIn } from '../grid.ts';
import { spellPoint } from '../notation.ts';
import type { Proposal } from '../offers.ts';
import { distance, type Point } from '../point.ts';
import { squareOf } from '../spots.ts';
import { hintOf, MOST_HINT, spellIntention } from './intentions.ts';
import { forecast } from './odds.ts';
import { orderPhrases } from './order-phrases.ts';
import { describePlace } from './places.ts';
import { FAVOURITE, type Narration } from './script.ts';

/** The arguments of an attack whose choices differ in their odds. */
const AIMING = ['to', 'with', 'how'];
const CIRCLED_ONE = 0x2460;

/** A proposal that comes to standing still says so. */
function intentOf({ script, speaker }: Narration, { intent, target = '', at }: Proposal, { from }: Args): string {
  const { phrases } = script;
  const token = speaker.token(from);
  const still = token?.onTable && distance(token.at, at) < 0.05 && phrases.has(`intent.${intent}.here`);
  return speaker.tell(`intent.${intent}${still ? '.here' : ''}`, { target });
}

/** Whether a piece may be named instead of a place. */
export function isAimable({ script, speaker }: Narration, verb: string, tag: Value): boolean {
  return script.candidates?.(speaker, verb, 'to').some((each) => String(each) === String(tag)) ?? false;
}

function hintAt({ script, speaker }: Narration, { verb, given }: Slot, to: string): string | undefined {
  const { planner } = script;
  const { view, voice } = speaker;
  const prospect = planner.leeway(view, verb, given)?.prospect?.(to);
  return prospect && hintOf(voice.language, prospect);
}

export function grid(narration: Narration, slot: Slot): Grid | undefined {
  const { script, speaker } = narration;
  const { planner } = script;
  const { view, voice } = speaker;
  const { table } = view;
  const open = slot.field === 'to' ? planner.leeway(view, slot.verb, slot.given) : undefined;
  if (!open || rulingOf(open).xs.length === 0) return undefined;
  const spotAt = (at: Point): Labelled => {
    const [x = '', y = ''] = at.map((each) => speaker.number(each, 2));
    const value = spellPoint(at);
    const label = orderPhrases.in(voice.language)('spot', { square: squareOf(table, at), x, y });
    return { value, label, hint: hintAt(narration, slot, value) };
  };
  const nearestTo = (at: Point): Labelled => ({
    value: spellIntention('en', { aim: 'close', mark: { kind: 'place', place: spellPoint(at) } }),
    label: at.map((each) => speaker.number(each)).join(voice.language === 'fr' ? ' ; ' : ', '),
  });
  return {
    columns: rulingOf(open).xs,
    spots: (column) => spotsIn(open, column).map(spotAt),
    all: () => everySpot(open)?.map(nearestTo),
  };
}

function plainChoice(narration: Narration, slot: Slot, value: Value): Label {
  const { script, speaker } = narration;
  const { planner, placing } = script;
  const { view, voice } = speaker;
  const { table } = view;
  const { verb, field, given } = slot;
  if (field === 'to' && placing.includes(verb)) {
    const proposals = planner.proposals(view, verb, given) ?? [];
    const at = proposals.findIndex((each) => each.value === value);
    const proposal = proposals[at];
    if (!proposal && isAimable(narration, verb, value))
      return { label: speaker.tell('intent.close', { target: value }) };
    if (!proposal) return { label: describePlace(speaker, String(value)) };
    const said = intentOf(narration, proposal, given);
    const twin = proposals.some((other) => other !== proposal && intentOf(narration, other, given) === said);
    const label = `${String.fromCodePoint(CIRCLED_ONE + at)} ${said}`;
    return {
      label: twin ? `${label} (${squareOf(table, proposal.at)})` : label,
      hint: hintAt(narration, slot, proposal.value),
    };
  }
  if (field === 'player') return { label: voice.player(Number(value)) };
  const token = ['from', 'to', 'territory'].includes(field) ? speaker.token(value) : undefined;
  return (
    script.choice(speaker, slot, value) ??
    (token ? { label: speaker.piece(value), hint: script.status(speaker, token) } : { label: speaker.word(value) })
  );
}

/** With the odds for a hint, wherever the choice settles them. */
export function choice(narration: Narration, slot: Slot, value: Value): Label {
  const { verb, field, given } = slot;
  const plain = plainChoice(narration, slot, value);
  const [first] = AIMING.includes(field) ? forecast(narration, { verb, args: { ...given, [field]: value } }, 1) : [];
  const mark = plain.hint === FAVOURITE ? `${FAVOURITE} ` : '';
  return first ? { ...plain, hint: clip(mark + first.odds, MOST_HINT) } : plain;
}

export function verbLabel({ script, speaker }: Narration, verb: string): string {
  const { phrases } = script;
  const { say } = speaker;
  const { table } = speaker.view;
  const here = `verb.${verb}.${table.agenda[0]?.name}`;
  return say(phrases.has(here) ? here : `verb.${verb}`);
}
