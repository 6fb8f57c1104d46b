// Composing a proposal. One term is open at a time, and at most one question about it or about the whole pact.
import { listChoices, type Seat } from '../../engine/decision.ts';
import { must, subsets } from '../../engine/lists.ts';
import type { PactTerm } from '../../engine/pact.ts';
import type { TermWords } from '../../games/pacts.ts';
import { markOfProposal } from '../../host/diplomacy/composing.ts';
import { DURATIONS, MOST_TERMS, partnersOf, Terms } from '../../host/diplomacy/terms.ts';
import type { Proposal } from '../../store/diplomacy-records.ts';
import type { Say } from '../../text/phrasebook.ts';
import {
  type Address,
  type Button,
  button,
  buttonRows,
  folded,
  type Option,
  type Row,
  type Screen,
  select,
} from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { type PactPhrase, pactWords } from '../words/pacts.ts';
import { changesIn, describePact, durationOf, termWords } from './pact-text.ts';

/** A select's value cannot be empty. */
export const EVERYWHERE = '*';

export interface Focus {
  readonly at: number;
  /** The question that is open. */
  readonly part?: string;
  readonly window?: string;
}

interface Question {
  readonly part: string;
  readonly label: string;
  readonly options: readonly Option[];
}

class Composer {
  private readonly choices: Terms;
  private readonly words: TermWords;
  private readonly say: Say<PactPhrase>;
  private readonly at: number;
  private readonly term: PactTerm;
  private readonly part: string | undefined;

  constructor(
    private readonly presenter: Presenter,
    private readonly seat: Seat,
    private readonly proposal: Proposal,
    private readonly focus: Focus,
  ) {
    this.choices = new Terms(presenter.match, proposal.signatories);
    this.words = termWords(presenter, 'label');
    this.say = pactWords.in(presenter.language);
    this.at = Math.min(focus.at, proposal.terms.length - 1);
    this.term = must(proposal.terms[this.at], 'term');
    this.part = focus.part || (this.choices.lacksPlaces(this.term) ? 'places' : undefined);
  }

  screen(): Screen {
    const { presenter, proposal, say, at } = this;
    const [heading = '', ...terms] = describePact(presenter, proposal);
    const ofTerm = this.termQuestions();
    const ofPact = this.pactQuestions();
    const open = [...ofTerm, ...ofPact].find(({ part }) => part === this.part);
    return {
      lines: [
        say('draft'),
        heading,
        ...terms.map((line, index) => (index === at && terms.length > 1 ? `${line} ◀` : line)),
        ...changesIn(presenter, proposal),
      ],
      rows: [
        ...(open ? [] : this.termRows()),
        ...buttonRows(...ofTerm.map((question) => this.opener(question)), this.removal()),
        ...(open ? this.answerRows(open) : []),
        ...buttonRows(...ofPact.map((question) => this.opener(question)), this.publicity()),
        ...buttonRows(
          this.sending(),
          open
            ? button(say('close'), ['pact-view', presenter.match.id, at, '', ''])
            : button(presenter.say('button.back'), ['talk', presenter.match.id, proposal.talkId]),
        ),
      ],
    };
  }

  private amending(part: string, ...value: string[]): Address {
    return ['pact-amend', this.presenter.match.id, markOfProposal(this.proposal), this.at, part, ...value];
  }

  private kindOptions(others: readonly PactTerm[]): Option[] {
    return this.choices.kinds(others).map((kind) => ({ ...this.words.kind(kind), value: kind }));
  }

  /** Which term is open, and what it promises. */
  private termRows(): Row[] {
    const { presenter, proposal, say, at, term } = this;
    const terms = proposal.terms.map(({ kind }, index) => ({
      label: say('term', { number: index + 1, kind: this.words.kind(kind).label }),
      value: String(index),
      chosen: index === at,
    }));
    const kinds = this.kindOptions(proposal.terms.toSpliced(at, 1));
    return [
      ...select(say('which'), ['pact-view', presenter.match.id], terms.length > 1 ? terms : []),
      ...select(
        say('kind'),
        this.amending('kind'),
        kinds.filter(({ value }) => value !== term.kind),
      ),
    ];
  }

  private termQuestions(): Question[] {
    const { presenter, proposal, say, words, at, term } = this;
    const debtors = this.choices.debtors(term.kind, proposal.terms.toSpliced(at, 1)).map((by) => ({
      label: by === 'all' ? say('by.all') : presenter.player(by, 'label'),
      value: String(by),
    }));
    const fields = this.choices.fields(term).map(({ name, choices }) => ({
      part: name,
      label: words.question(term.kind, name),
      options: listChoices(choices({}) ?? {}).map((value) => ({ ...words.choice(name, value), value: String(value) })),
    }));
    const prices = proposal.terms.slice(0, at).map(({ kind }, index) => ({
      label: say('price.of', { number: index + 1, kind: words.kind(kind).label }),
      value: String(index),
    }));
    const questions = [
      { part: 'by', label: say('by'), options: debtors },
      ...fields,
      {
        part: 'price',
        label: say('price.question'),
        options: [{ label: say('price.none'), value: 'none' }, ...prices],
      },
    ];
    const places = { part: 'places', label: words.question(term.kind, 'places'), options: [] };
    return [
      ...(this.choices.places(term.kind) ? [places] : []),
      ...questions.filter(({ options }) => options.length > 1),
    ];
  }

  private pactQuestions(): Question[] {
    const { presenter, proposal, say, seat } = this;
    const { match } = presenter;
    const groups = subsets(partnersOf(match, seat, must(match.talks[proposal.talkId], 'talk').members))
      .filter((group) => group.length > 1 && group.includes(seat))
      .sort((a, b) => a.length - b.length)
      .map((group) => ({ label: presenter.players(group, 'label'), value: group.join('') }));
    const durations = DURATIONS.map((rounds) => ({ label: durationOf(presenter, { rounds }), value: String(rounds) }));
    const kinds = proposal.terms.length < MOST_TERMS ? this.kindOptions(proposal.terms) : [];
    return [
      { part: 'add', label: say('add'), options: kinds },
      { part: 'who', label: presenter.say('pact.who'), options: groups.length > 1 ? groups : [] },
      { part: 'rounds', label: say('duration'), options: durations },
    ].filter(({ options }) => options.length > 0);
  }

  private opener({ part, label }: Question): Button {
    const style = part === this.part ? 'primary' : 'plain';
    return button(label, ['pact-view', this.presenter.match.id, this.at, part], style);
  }

  private answerRows({ part, label, options }: Question): Row[] {
    if (part === 'places') return this.placeRows(label);
    return select(label, this.amending(part), folded(this.presenter.say, options, this.focus.window));
  }

  /** A tap adds a place, or takes it away. The list stays where it was, so its neighbours are one tap more. */
  private placeRows(question: string): Row[] {
    const { presenter, say, words, term, focus } = this;
    const { isOptional, groups, single } = must(this.choices.places(term.kind), 'places');
    const order = new Intl.Collator(presenter.language, { numeric: true });
    const optionsOf = (places: readonly string[]): Option[] =>
      places
        .map((value) => ({ ...words.choice('places', value), value }))
        .sort((a, b) => order.compare(a.label, b.label))
        .map((option) => (term.places.includes(option.value) ? { ...option, label: `${option.label} ✓` } : option));
    const everywhere = isOptional && term.places.length > 0 ? [{ label: say('everywhere'), value: EVERYWHERE }] : [];
    const list = (name: string, placeholder: string, options: readonly Option[]): Row[] => {
      const window = focus.window?.endsWith(name) ? focus.window : undefined;
      return select(placeholder, this.amending('places', name, window ?? ''), folded(presenter.say, options, window));
    };
    return [
      ...list('single', say('places', { question }), optionsOf(single)),
      ...list('groups', say('groups', { count: groups.length }), [...everywhere, ...optionsOf(groups)]),
    ];
  }

  private removal(): Button | false {
    return this.proposal.terms.length > 1 && button(this.say('remove'), this.amending('remove'));
  }

  private publicity(): Button | false {
    const { isProclaimed } = this.proposal;
    const label = this.say(isProclaimed ? 'make-secret' : 'make-proclaimed');
    return (
      this.presenter.match.diplomacy !== 'public' &&
      button(label, this.amending('proclaimed', isProclaimed ? 'no' : 'yes'))
    );
  }

  /** Until every term names its places, it leads to the first that does not. */
  private sending(): Button | false {
    const { presenter, proposal } = this;
    const lacking = proposal.terms.findIndex((term) => this.choices.lacksPlaces(term));
    if (lacking < 0)
      return button(presenter.say('pact.send'), ['pact-send', presenter.match.id, markOfProposal(proposal)], 'success');
    const address = ['pact-view', presenter.match.id, lacking, 'places', ''] as const;
    return lacking !== this.at && button(this.say('lacking', { number: lacking + 1 }), address, 'primary');
  }
}

export function composerScreen(presenter: Presenter, seat: Seat, proposal: Proposal, focus: Focus): Screen {
  return new Composer(presenter, seat, proposal, focus).screen();
}
