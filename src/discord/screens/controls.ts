// An offer's fields as buttons and selects.
import type { Args, Decision, Offer, Value } from '../../engine/decision.ts';
import { nudged, type Question, type Step, stepBack, stepOf } from '../../engine/steps.ts';
import { piecesOf } from '../../host/match/placing.ts';
import { playerAt } from '../../host/match/queries.ts';
import {
  type Address,
  type Button,
  button,
  buttonRows,
  folded,
  MOST_BUTTONS,
  MOST_OPTIONS,
  type Option,
  type Row,
  select,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { planPhrases } from '../words/plan.ts';
import { allSpotRows, columnRows, spotRows } from './grid.ts';

/** Addresses carry an action's arguments by position, to stay within 100 characters. */
export function argsFrom({ fields }: Offer, tokens: readonly string[]): Args {
  return Object.fromEntries(fields.flatMap(({ name }, at) => (tokens[at] ? [[name, tokens[at]]] : [])));
}

/** Several of an offer's pieces in a few characters: a bit for each. */
function maskOf(offer: Offer, pieces: readonly Value[]): string {
  const bits = piecesOf(offer).map((piece) => Number(pieces.map(String).includes(String(piece))));
  return BigInt(`0b0${bits.toReversed().join('')}`).toString(16);
}

export function piecesIn(offer: Offer, mask: string): Value[] {
  return piecesOf(offer).filter((_, at) => (BigInt(`0x0${mask}`) >> BigInt(at)) % 2n === 1n);
}

/** A phone cuts a button's label at about this length, but gives an option's hint a line of its own. */
const LONGEST_LABEL = 40;

function wholeLabel(option: Option | undefined): string {
  return [option?.label, option?.hint].filter(Boolean).join(' · ');
}

export class Controls {
  private readonly serial: number;

  constructor(
    private readonly presenter: Presenter,
    private readonly decision: Decision,
  ) {
    this.serial = playerAt(presenter.match, decision.seat).serial;
  }

  opener(offer: Offer, style: 'primary' | 'plain'): Button {
    return button(this.presenter.narrator('label').verb(offer.verb), this.address('do', offer, {}), style);
  }

  confirm(offer: Offer, args: Args): Button {
    return button(this.presenter.say('button.confirm'), this.address('go', offer, args), 'success');
  }

  /** Puts the action in the plan, instead of playing it. */
  keep(label: string, offer: Offer, args: Args, style: 'success' | 'plain'): Button {
    return button(label, this.address('keep', offer, args), style);
  }

  adjust(label: string, offer: Offer, args: Args): Button {
    return button(label, this.address('do', offer, args));
  }

  /** To the previous question. Undefined where that is the one that the panel opens on. */
  back(offer: Offer, step: Step): Button | undefined {
    const earlier = stepBack(offer, step);
    const field = (args: Args): string | undefined => stepOf(offer, args)?.question?.field;
    if (!earlier || (offer === this.decision.offers[0] && field(earlier) === field({}))) return undefined;
    return button(this.presenter.say('button.back'), this.address('back', offer, earlier));
  }

  nudges(offer: Offer, args: Args): Row[] {
    // Two buttons of a message may not share an id, and nudges can come to the same at the table's edge.
    return (offer.preview?.(args) ?? []).flatMap((row, line) =>
      buttonRows(
        ...row.map((nudge, at) =>
          button(nudge.label, [...this.address('do', offer, nudged(offer, args, nudge.args)), `${line}${at}`]),
        ),
      ),
    );
  }

  finish(): Button {
    return button(this.presenter.say('button.finish'), ['finish', this.presenter.match.id, this.serial]);
  }

  /** A few short choices are buttons. More are a select, with the likeliest as buttons above it. */
  rows(offer: Offer, args: Args, question: Question, window?: string): Row[] {
    const { values, choices, field } = question;
    const options = this.options(offer, question, values);
    const press = (value: Value): Button => {
      const [option] = this.options(offer, question, [value]);
      return button(wholeLabel(option), this.address('do', offer, { ...args, [field]: value }), 'primary');
    };
    if (values.length <= MOST_BUTTONS) {
      const areReadable = options.every((option) => wholeLabel(option).length <= LONGEST_LABEL);
      return areReadable ? buttonRows(...values.map(press)) : this.menu(offer, args, question, options);
    }
    const likeliest = choices.range ? (choices.values ?? [choices.range.min, choices.range.max]) : [];
    if (options.every(({ hint }) => hint) && !this.presenter.narrator().card)
      options.sort((a, b) => a.label.localeCompare(b.label, this.presenter.language));
    return [
      ...buttonRows(...likeliest.filter((value) => values.includes(value)).map(press)),
      ...this.menu(offer, args, question, folded(this.presenter.say, options, window)),
    ];
  }

  /** The proposed places, then any other. `keep-pick` puts the answer in the plan. */
  places(route: 'pick' | 'keep-pick', offer: Offer, args: Args, question: Question, column?: number): Row[] {
    const { field, given, values } = question;
    const { language } = this.presenter;
    const grid = this.presenter.narrator('label').grid?.({ verb: offer.verb, field, given });
    const address: Address = [
      ...this.address(route, offer, args),
      offer.fields.findIndex(({ name }) => name === field),
    ];
    const proposals = (): Row[] => this.menu(offer, args, question, this.options(offer, question, values), route);
    if (!grid) return proposals();
    const all = route === 'keep-pick' && column === undefined ? grid.all() : undefined;
    if (all) return [...proposals(), ...allSpotRows(language, address, all)];
    const columns = columnRows(language, this.address('column', offer, args), grid, column);
    const isChosen = column !== undefined && grid.columns.includes(column);
    return isChosen ? [...columns, ...spotRows(language, address, grid, column)] : [...proposals(), ...columns];
  }

  /** Any of an offer's pieces. With `kept`, that action goes in the plan first. */
  pieces(offer: Offer, ordered: readonly Value[], window?: string, kept?: { offer: Offer; args: Args }): Row[] {
    const say = planPhrases.in(this.presenter.language);
    const pieces = piecesOf(offer);
    const options = this.options(offer, { field: 'from', given: {} }, pieces).map((option) =>
      ordered.map(String).includes(option.value) ? { ...option, label: `✓ ${option.label}` } : option,
    );
    const address = kept ? this.address('keep-but', kept.offer, kept.args) : this.address('pieces', offer, {});
    const placeholder = say(kept || ordered.length >= pieces.length ? 'change' : 'pieces');
    return select(placeholder, address, folded(this.presenter.say, options, window), kept ? 1 : MOST_OPTIONS);
  }

  joint(offer: Offer, pieces: readonly Value[]): Row[] {
    const { match, language } = this.presenter;
    const orders = this.presenter.narrator('label').jointOrders?.(offer.verb, pieces) ?? [];
    return select(planPhrases.in(language)('joint'), ['joint', match.id, this.serial, maskOf(offer, pieces)], orders);
  }

  aside(offer: Offer, args: Args, question: Question): Row[] {
    const options = this.options(offer, question, question.values).map((option) => ({
      ...option,
      chosen: option.value === String(args[question.field]),
    }));
    return options.length > 1 ? this.menu(offer, args, question, options) : [];
  }

  private options(
    { verb }: Offer,
    { field, given }: Pick<Question, 'field' | 'given'>,
    values: readonly Value[],
  ): Option[] {
    const narrator = this.presenter.narrator('label');
    return values.map((value) => ({ ...narrator.choice({ verb, field, given }, value), value: String(value) }));
  }

  private menu(
    offer: Offer,
    args: Args,
    { field, given }: Question,
    options: readonly Option[],
    route = 'pick',
  ): Row[] {
    const placeholder = this.presenter.narrator('label').question({ verb: offer.verb, field, given });
    const at = offer.fields.findIndex(({ name }) => name === field);
    return select(placeholder, [...this.address(route, offer, args), at], options);
  }

  private address(route: string, { verb, fields }: Offer, args: Args): Address {
    return [route, this.presenter.match.id, this.serial, verb, ...fields.map(({ name }) => args[name] ?? '')];
  }
}
