// The private panel: a decision as buttons and selects.
import type { Args, Decision, Offer, Value } from '../../engine/decision.ts';
import { standFor } from '../../host/computers.ts';
import { decisionFor, playerAt } from '../../host/table.ts';
import { mayUndo } from '../../host/undo.ts';
import { lastLines } from '../../text/escape.ts';
import {
  type Address,
  type Button,
  button,
  buttonRows,
  folded,
  LONGEST_MESSAGE,
  MOST_BUTTONS,
  type Option,
  type Row,
  type Screen,
  select,
} from '../components.ts';
import type { Reading } from '../reading.ts';
import { type Question, stepOf } from '../steps.ts';
import { dueText } from '../words/phrases.ts';
import { attendance, title } from './status.ts';

const STORY_LINES = 10;
const MOST_ROWS = 5;

/** An action that the player has begun to put together. */
export interface Focus {
  readonly verb: string;
  readonly args: Args;
  readonly window?: string;
}

export interface PanelOptions {
  readonly events: readonly unknown[];
  readonly focus?: Focus;
  readonly warning?: string;
  /** The rule behind the warning. */
  readonly rule?: string;
}

/** Addresses carry an action's arguments by position, to stay within 100 characters. */
export function argsFrom({ fields }: Offer, tokens: readonly string[]): Args {
  return Object.fromEntries(fields.flatMap(({ name }, at) => (tokens[at] ? [[name, tokens[at]]] : [])));
}

class Controls {
  private readonly serial: number;

  constructor(
    private readonly reading: Reading,
    decision: Decision,
  ) {
    this.serial = playerAt(reading.match, decision.seat).serial;
  }

  opener(offer: Offer, style: 'primary' | 'plain'): Button {
    return button(this.reading.narrator('label').verb(offer.verb), this.address('do', offer, {}), style);
  }

  /** A few choices are buttons. More are a select, with the likeliest as buttons above it. */
  rows(offer: Offer, args: Args, question: Question, window?: string): Row[] {
    const { values, choices, field } = question;
    const options = this.options(offer, question, values);
    const press = (value: Value): Button => {
      const [option] = this.options(offer, question, [value]);
      const label = [option?.label, option?.hint].filter(Boolean).join(' · ');
      return button(label, this.address('do', offer, { ...args, [field]: value }), 'primary');
    };
    if (values.length <= MOST_BUTTONS) return buttonRows(...values.map(press));
    const likeliest = choices.range ? (choices.values ?? [choices.range.min, choices.range.max]) : [];
    if (options.every(({ hint }) => hint))
      options.sort((a, b) => a.label.localeCompare(b.label, this.reading.language));
    return [
      ...buttonRows(...likeliest.filter((value) => values.includes(value)).map(press)),
      ...this.menu(offer, args, question, folded(this.reading.say, options, window)),
    ];
  }

  aside(offer: Offer, args: Args, question: Question): Row[] {
    const options = this.options(offer, question, question.values).map((option) => ({
      ...option,
      chosen: option.value === String(args[question.field]),
    }));
    return options.length > 1 ? this.menu(offer, args, question, options) : [];
  }

  private options({ verb }: Offer, { field, given }: Question, values: readonly Value[]): Option[] {
    const narrator = this.reading.narrator('label');
    return values.map((value) => ({ ...narrator.choice({ verb, field, given }, value), value: String(value) }));
  }

  private menu(offer: Offer, args: Args, { field, given }: Question, options: readonly Option[]): Row[] {
    const placeholder = this.reading.narrator('label').question({ verb: offer.verb, field, given });
    const at = offer.fields.findIndex(({ name }) => name === field);
    return select(placeholder, [...this.address('pick', offer, args), at], options);
  }

  private address(route: string, { verb, fields }: Offer, args: Args): Address {
    return [route, this.reading.match.id, this.serial, verb, ...fields.map(({ name }) => args[name] ?? '')];
  }
}

function decisionScreen(reading: Reading, decision: Decision, focus?: Focus): Screen {
  const { match, box, cover, say } = reading;
  const narrator = reading.narrator();
  const controls = new Controls(reading, decision);
  const offer = decision.offers.find(({ verb }) => verb === focus?.verb) ?? decision.offers[0];
  const step = offer && stepOf(offer, focus?.args ?? {});
  const begun = focus && step && { verb: focus.verb, args: step.args };
  const lines = [narrator.prompt(decision), ...narrator.advice(begun)];
  const rows: Row[] = [];
  if (offer && step?.question) {
    const { verb } = offer;
    const args = { ...focus?.args, ...step.args };
    const chosen = Object.entries(step.args).map(([field, value]) => {
      const { label, hint } = narrator.choice({ verb, field, given: step.args }, value);
      return hint ? `${label} (${hint})` : label;
    });
    const question = narrator.question({ verb, field: step.question.field, given: step.args });
    lines.push([`**${narrator.verb(verb)}**`, ...chosen, question].join(' ▸ '));
    rows.push(...controls.rows(offer, args, step.question, focus?.window));
    rows.push(...step.asides.flatMap((aside) => controls.aside(offer, args, aside)));
  }
  const others = focus ? [] : decision.offers.filter((other) => other !== offer || !step?.question);
  const always = box.orders
    .filter(({ kind }) => kind === decision.kind)
    .flatMap(({ id, shortcuts }) =>
      shortcuts.map((value) =>
        button(say('button.always', { order: cover.settingValue(id, value).label }), ['always', match.id, id, value]),
      ),
    );
  rows.push(
    ...buttonRows(...others.map((other) => controls.opener(other, other === offer ? 'primary' : 'plain')), ...always),
  );
  const { dueAt } = playerAt(match, decision.seat);
  return { lines: dueAt === null || match.pausedAt !== null ? lines : [...lines, `-# ⏳ ${dueText(dueAt)}`], rows };
}

function tools(reading: Reading, { focus, rule }: PanelOptions, asked: boolean): Row[] {
  const { match, viewer, say, box } = reading;
  const player = viewer === 'spectator' || match.status !== 'playing' ? undefined : playerAt(match, viewer);
  const buttons = [
    (focus !== undefined || (!asked && match.status === 'playing')) &&
      button(say(focus ? 'button.back' : 'button.refresh'), ['play', match.id]),
    player && mayUndo(match, player.seat) && button(say('button.undo'), ['undo', match.id, player.serial]),
    rule !== undefined && button(`📖 ${rule}`, ['rules', match.game, rule]),
    button(say('button.board'), ['play', match.id, 'board']),
    player && button(say('button.talks'), ['talks', match.id]),
    player && box.orders.length > 0 && button(say('button.orders'), ['orders', match.id]),
  ];
  return buttonRows(...buttons).slice(0, 1);
}

export function panelScreen(reading: Reading, options: PanelOptions): Screen {
  const { match, viewer, say } = reading;
  const asked = decisionFor(match, viewer);
  const decision = asked && !standFor(match, asked) ? asked : undefined;
  const body = decision ? decisionScreen(reading, decision, options.focus) : { lines: attendance(reading), rows: [] };
  const unread = match.talks.some((talk) => talk.open && talk.unread.some((seat) => seat === viewer));
  const foot = [
    ...(options.warning ? [options.warning] : []),
    ...(viewer === 'spectator' ? [say('panel.spectator')] : []),
    ...(unread ? [say('panel.unread')] : []),
    ...body.lines,
  ];
  const head = title(reading);
  const story = reading.narrator().story(options.events, true).slice(-STORY_LINES);
  const room = LONGEST_MESSAGE - [head, ...foot, ''].join('\n').length;
  return {
    lines: [
      head,
      ...lastLines(
        story.map((line) => `> ${line}`),
        room,
      ),
      ...foot,
    ],
    rows: [...(body.rows ?? []), ...tools(reading, options, decision !== undefined)].slice(0, MOST_ROWS),
  };
}
