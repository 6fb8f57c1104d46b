// The terms of a pact.
import type { Seat, Value } from '../../../engine/decision.ts';
import type { Label } from '../../../engine/narrator.ts';
import { debtorsOf, type PactTerm } from '../../../engine/pact.ts';
import { Phrasebook, type Values } from '../../../text/phrasebook.ts';
import type { Voice } from '../../../text/voice.ts';
import type { TermWords } from '../../pacts.ts';
import { CONTINENT } from '../pacts/places.ts';
import type { View } from '../rules/view.ts';
import { Speaker } from './speaker.ts';

const en = {
  'kind.defence': '🛡️ Stand together',
  'hint.defence': 'When you are attacked in the same territory, the pact answers for you',
  'kind.truce': '🕊️ No attack',
  'hint.truce': 'On a territory where another member stands: anywhere, or in named places',
  'kind.keep-out': '🚧 Stay out',
  'hint.keep-out': 'No attack on a place, and no more regiments in it',
  'kind.vote': '🗳️ A vote',
  'hint.vote': 'At the next election, run-off included',
  'kind.next': '👉 Whom to name next',
  'hint.next': 'The next time that this player can be named',
  'kind.succession': '🏛️ Accept the succession',
  'hint.succession': 'If a resigning Government offers it',
  'question.places': 'Where?',
  'question.against': 'Against whom?',
  'question.losses': 'Who takes losses?',
  'question.player': '{kind, select, vote {For whom?} other {Name whom?}}',
  'choice.anyone': 'Anyone',
  'choice.turns': 'Each in turn',
  'choice.stronger': 'The stronger',
  'term.defence':
    '🛡️ All stand together {places, select, none {everywhere} other {in {places}}}, against {against, select, anyone {anyone} other {{against}}}. Losses: {losses, select, turns {each in turn} stronger {the stronger} other {{losses}}}.',
  'term.truce':
    '🕊️ {all, select, true {No member will attack where another stands} other {{debtors} will not attack a territory that holds regiments of {creditors}}}{places, select, none {} other {, in {places}}}.',
  'term.keep-out': '🚧 {debtors} will stay out of {places, select, none {…} other {{places}.}}',
  'term.vote': '🗳️ {debtors} will vote for {player} at the next election.',
  'term.next': '👉 {all, select, true {The first member who can} other {{debtors}}} will name {player} to play next.',
  'term.succession': '🏛️ {debtors} will accept the succession, if it is offered.',
};

const words = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    'kind.defence': '🛡️ Faire front ensemble',
    'hint.defence': 'Quand on vous attaque dans le même territoire, le pacte répond pour vous',
    'kind.truce': '🕊️ Ne pas attaquer',
    'hint.truce': 'Un territoire où se tient un autre membre : partout, ou en des lieux nommés',
    'kind.keep-out': '🚧 Rester à l’écart',
    'hint.keep-out': 'Ni attaque sur un lieu, ni régiment de plus',
    'kind.vote': '🗳️ Un vote',
    'hint.vote': 'À la prochaine élection, second tour compris',
    'kind.next': '👉 Qui désigner ensuite',
    'hint.next': 'La prochaine fois que ce joueur peut être désigné',
    'kind.succession': '🏛️ Accepter la succession',
    'hint.succession': 'Si un Gouvernement démissionnaire la propose',
    'question.places': 'Où ?',
    'question.against': 'Contre qui ?',
    'question.losses': 'Qui prend les pertes ?',
    'question.player': '{kind, select, vote {Pour qui ?} other {Désigner qui ?}}',
    'choice.anyone': 'Quiconque',
    'choice.turns': 'Chacun son tour',
    'choice.stronger': 'Le plus fort',
    'term.defence':
      '🛡️ Tous font front {places, select, none {partout} other {({places})}}, contre {against, select, anyone {quiconque} other {{against}}}. Pertes : {losses, select, turns {chacun son tour} stronger {le plus fort} other {{losses}}}.',
    'term.truce':
      '🕊️ {all, select, true {Aucun membre n’attaquera là où se tient un autre} other {{debtors} n’attaquera aucun territoire occupé par {creditors}}}{places, select, none {} other { ({places})}}.',
    'term.keep-out':
      '🚧 {debtors} {all, select, true {resteront} other {restera}} à l’écart de : {places, select, none {…} other {{places}.}}',
    'term.vote': '🗳️ {debtors} {all, select, true {voteront} other {votera}} pour {player} à la prochaine élection.',
    'term.next': '👉 {all, select, true {Le premier membre qui le peut} other {{debtors}}} passera la main à {player}.',
    'term.succession':
      '🏛️ {debtors} {all, select, true {accepteront} other {acceptera}} la succession, si elle est proposée.',
  },
});

export function termWords(view: View, voice: Voice): TermWords {
  const speaker = new Speaker(view, voice);
  const say = (key: string, values?: Values): string => (words.has(key) ? words.in(voice.language)(key, values) : key);
  const place = (id: string): Label => {
    const continent = view.board.continents.find((each) => CONTINENT + each.id === id);
    if (continent) return { label: voice.literal(continent.names[voice.language]) };
    return { label: speaker.territory(id), hint: speaker.garrison(id) };
  };
  const named = (value: Value): string => (typeof value === 'number' ? speaker.player(value) : value);
  const sentence = (term: PactTerm, members: readonly Seat[]): string =>
    say(`term.${term.kind}`, {
      ...Object.fromEntries(Object.entries(term.args).map(([field, value]) => [field, named(value)])),
      all: term.by === 'all',
      debtors: speaker.players(debtorsOf(term, members)),
      creditors: speaker.players(members.filter((seat) => seat !== term.by)),
      places: speaker.list(term.places.map((id) => place(id).label)) || 'none',
    });
  return {
    kind: (kind) => ({ label: say(`kind.${kind}`), hint: say(`hint.${kind}`) }),
    question: (kind, field) => say(`question.${field}`, { kind }),
    choice(field, value) {
      if (field === 'places') return place(String(value));
      return { label: typeof value === 'number' ? speaker.player(value) : say(`choice.${value}`) };
    },
    sentence,
  };
}
