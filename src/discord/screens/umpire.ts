// The umpire's hand: its form, the referee's call, and the right to object.

import { LONGEST_REASON, LONGEST_REQUEST } from '../../engine/requests.ts';
import { playerAt, waitingOf } from '../../host/match/queries.ts';
import { objectorsIn, refereeOf, wantsReferee } from '../../host/match/trust.ts';
import { lastLines } from '../../text/escape.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import {
  type Button,
  button,
  buttonRows,
  LONGEST_MESSAGE,
  personSelect,
  type Row,
  type Screen,
} from '../components.ts';
import { type Form, formText, textInput } from '../forms.ts';
import type { Presenter } from '../presenter.ts';
import { dueText } from '../words/phrases.ts';

const en = {
  title: 'The umpire’s hand',
  how: 'One step to a line, with pieces by number. A test holds to the end of its line.\n`roll 2D6` · `on 4+ …` · `on 1-3 …` · `for each 6 …` · `otherwise …`\n`7 takes D3 {stat}` · `7 {stat} +1` · `7 {stat} = 2` · `7 to K12`\n-# {stats}',
  steps: 'What happens',
  why: 'The rule that you are applying',
  edit: 'Correct it',
  'may-object': '-# ✋ {players} can object to the umpire’s hand until their next action.',
  object: '✋ Object',
  accept: 'Let it stand',
  question:
    'Object? The game goes back to just before the umpire’s hand first acted since your last action. All that was played since is void, dice included.',
  call: '⚖️ {referee}, your ruling{due, select, none {} other {, by {due}}}?',
  allow: 'Allow',
  refuse: 'Refuse',
  referee: '⚖️ Referee: {referee}',
  nobody: '⚠️ Name a referee who is not playing, under **More settings**.',
  who: 'Who is the referee?',
};

export const umpireWords = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    title: 'La main de l’arbitre',
    how: 'Une étape par ligne, les pièces par leur numéro. Un test vaut jusqu’au bout de sa ligne.\n`lancer 2D6` · `sur 4+ …` · `sur 1-3 …` · `pour chaque 6 …` · `sinon …`\n`7 subit D3 {stat}` · `7 {stat} +1` · `7 {stat} = 2` · `7 en K12`\n-# {stats}',
    steps: 'Ce qui se passe',
    why: 'La règle que vous appliquez',
    edit: 'Corriger',
    'may-object': '-# ✋ {players} : la main de l’arbitre peut être contestée jusqu’à votre prochaine action.',
    object: '✋ Contester',
    accept: 'Laisser faire',
    question:
      'Contester ? La partie revient juste avant le premier geste de la main de l’arbitre depuis votre dernière action. Tout ce qui a été joué depuis est annulé, dés compris.',
    call: '⚖️ {referee}, votre décision{due, select, none {} other {, avant le {due}}} ?',
    allow: 'Accorder',
    refuse: 'Refuser',
    referee: '⚖️ Juge : {referee}',
    nobody: '⚠️ Nommez un juge qui ne joue pas, sous **Autres réglages**.',
    who: 'Qui est le juge ?',
  },
});

export function requestForm(presenter: Presenter, text?: string, why?: string): Form {
  const say = umpireWords.in(presenter.language);
  const stats = presenter.narrator('bare').settable?.() ?? [];
  const stat = stats.find(({ names }) => !names.includes('state'))?.value ?? '';
  return {
    title: say('title'),
    address: ['request', presenter.match.id],
    parts: [
      formText(say('how', { stat, stats: stats.map(({ value }) => value).join(', ') })),
      textInput({ id: 'text', label: say('steps'), value: text, isLong: true, longest: LONGEST_REQUEST }),
      textInput({ id: 'why', label: say('why'), value: why, isOptional: true, longest: LONGEST_REASON }),
    ],
  };
}

/** For whatever leads a player to act, as acting ends the right. A private panel speaks only of its reader's. */
export function objectionReminder(presenter: Presenter): { lines: string[]; button?: Button } {
  const { match, language, viewer } = presenter;
  const say = umpireWords.in(language);
  const seats = objectorsIn(match).filter(
    (seat) => !playerAt(match, seat).computer && (viewer === 'spectator' || viewer === seat),
  );
  if (seats.length === 0) return { lines: [] };
  return {
    lines: [say('may-object', { players: presenter.players(seats) })],
    button: button(say('object'), ['object', match.id], 'danger'),
  };
}

export function objectionQuestion({ match, language, say }: Presenter): Screen {
  const own = umpireWords.in(language);
  return {
    lines: [own('question')],
    rows: buttonRows(
      button(own('object'), ['object', match.id, 'yes'], 'danger'),
      button(say('button.never-mind'), ['play', match.id]),
    ),
  };
}

export interface RequestScreen extends Screen {
  /** What its buttons answer. */
  readonly topic?: 'ruling' | 'objection';
  readonly pinged?: string;
}

function question(presenter: Presenter, request: number): RequestScreen {
  const { match, language } = presenter;
  const say = umpireWords.in(language);
  const referee = match.awaitedRuling === request ? refereeOf(match) : undefined;
  if (referee)
    return {
      topic: 'ruling',
      pinged: referee,
      lines: [say('call', { referee: `<@${referee}>`, due: dueText(waitingOf(match)?.dueAt ?? null) })],
      rows: buttonRows(
        button(say('allow'), ['ruling', match.id, request, 'yes'], 'success'),
        button(say('refuse'), ['ruling', match.id, request, 'no']),
      ),
    };
  const { lines, button: object } = objectionReminder(presenter);
  if (object)
    return { topic: 'objection', lines, rows: buttonRows(button(say('accept'), ['let-stand', match.id]), object) };
  return { lines, rows: buttonRows(button(presenter.say('button.play'), ['play', match.id])) };
}

/** What the channel is told of a request that asks no opponent. */
export function requestScreen(presenter: Presenter, request: number, events: readonly unknown[]): RequestScreen {
  const asked = question(presenter, request);
  const room = LONGEST_MESSAGE - [...asked.lines, ''].join('\n').length;
  return { ...asked, lines: [...lastLines(presenter.narrator().story(events, false), room), ...asked.lines] };
}

export function refereeLines({ match, language }: Presenter): string[] {
  const say = umpireWords.in(language);
  const referee = refereeOf(match);
  if (referee) return [say('referee', { referee: `<@${referee}>` })];
  return wantsReferee(match) && match.status === 'lobby' ? [say('nobody')] : [];
}

export function refereeRow({ match, language }: Presenter): Row[] {
  return wantsReferee(match) ? personSelect(umpireWords.in(language)('who'), ['referee', match.id]) : [];
}
