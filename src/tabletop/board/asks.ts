// What a decision's offers ask of the board: which fields take a piece or a place, whatever the game.
import { type Action, type Args, action, listChoices, type Offer, type Value } from '../../engine/decision.ts';
import { legalValues, stepOf } from '../../engine/steps.ts';
import type { Base } from '../point.ts';
import type { View } from '../table.ts';
import type { Outfit } from './parts.ts';

/** Their numbers are tags. */
const PIECE_FIELDS = ['from', 'to', 'with'];

/** A piece or a spot, and the action as far as tapping it takes it. */
export interface Pickable {
  readonly action: Action;
  readonly field: string;
  readonly value: Value;
  readonly tag?: number;
  readonly spot?: Base;
}

function tagsIn(values: readonly Value[]): number[] {
  return values.filter((value) => typeof value === 'number');
}

/** The arguments that come before the place, if none of them is still to be chosen. */
export function argsBeforePlace({ fields }: Offer, wanted: Args): Args | undefined {
  let given: Args = {};
  for (const { name, choices: choicesFor } of fields) {
    const choices = choicesFor(given);
    if (choices?.open) return given;
    if (!choices) continue;
    const [first, second] = listChoices(choices);
    const value = wanted[name] ?? choices.usual ?? (second === undefined ? first : undefined);
    if (value === undefined) return undefined;
    given = { ...given, [name]: value };
  }
  return undefined;
}

export class Asks {
  /** For each piece that can act, the offers that begin with it, the likeliest first. */
  readonly actors = new Map<number, Offer[]>();
  private readonly answers = new WeakMap<Action, Pickable[]>();
  private readonly targets = new Map<number | undefined, Pickable[]>();

  constructor(
    private readonly outfit: Outfit,
    private readonly view: View,
    readonly offers: readonly Offer[],
  ) {
    for (const offer of offers) {
      const [first] = offer.fields;
      for (const tag of tagsIn((first?.name === 'from' && first.choices({})?.values) || []))
        this.actors.set(tag, [...(this.actors.get(tag) ?? []), offer]);
    }
  }

  offerOf(verb: string): Offer | undefined {
    return this.offers.find((offer) => offer.verb === verb);
  }

  isPlacing({ verb, fields }: Offer): boolean {
    return this.outfit.placing.includes(verb) && fields.some(({ name }) => name === 'to');
  }

  /** What dragging it to a place does, if that is the likeliest thing to do with it. */
  placingFor(tag: number): Offer | undefined {
    const [first] = this.actors.get(tag) ?? [];
    return first && this.isPlacing(first) && argsBeforePlace(first, { from: tag }) ? first : undefined;
  }

  /** Whom a piece can act on; with no piece, what the offers that need none can. */
  targetsOf(from: number | undefined): Pickable[] {
    const known = this.targets.get(from) ?? this.findTargets(from);
    this.targets.set(from, known);
    return known;
  }

  /** The answers to a begun action's next question. */
  answersTo(begun: Action): Pickable[] {
    const known = this.answers.get(begun) ?? this.findAnswers(begun);
    this.answers.set(begun, known);
    return known;
  }

  private findAnswers({ verb, args }: Action): Pickable[] {
    const offer = this.offerOf(verb);
    if (!offer || (this.isPlacing(offer) && argsBeforePlace(offer, args))) return [];
    const question = stepOf(offer, args)?.question;
    return question ? this.picks(verb, args, question.field, question.values) : [];
  }

  private findTargets(from: number | undefined): Pickable[] {
    const offers = from === undefined ? this.offers : (this.actors.get(from) ?? []);
    const given: Args = from === undefined ? {} : { from };
    const picks = offers.flatMap((offer) => {
      const names = offer.fields.map(({ name }) => name);
      if (this.isPlacing(offer) || (from === undefined && names.includes('from'))) return [];
      const field = names.includes('to') || from !== undefined ? 'to' : (names[0] ?? '');
      return this.picks(offer.verb, given, field, legalValues(offer, field, given));
    });
    return picks.filter((pick) => pick === picks.find(({ value }) => value === pick.value));
  }

  private picks(verb: string, given: Args, field: string, values: readonly Value[]): Pickable[] {
    return values.flatMap((value): Pickable[] => {
      const pick = { action: action(verb, { ...given, [field]: value }), field, value };
      if (typeof value === 'number' && PIECE_FIELDS.includes(field)) return [{ ...pick, tag: value }];
      const spot = this.outfit.parts.spotOf?.(this.view, { verb, field, given }, value);
      return spot ? [{ ...pick, spot }] : [];
    });
  }
}
