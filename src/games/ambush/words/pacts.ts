// The terms of a pact between allied bands.
import { debtorsOf } from '../../../engine/pact.ts';
import { Speaker } from '../../../tabletop/words/speaker.ts';
import { Phrasebook, type Values } from '../../../text/phrasebook.ts';
import type { Voice } from '../../../text/voice.ts';
import type { TermWords } from '../../pacts.ts';
import { planner } from '../orders/previews.ts';
import type { View } from '../rules/state.ts';
import { phrases } from './phrases.ts';

const en = {
  'kind.hold': '🚩 Stay in the fight',
  'hint.hold': 'No rout by choice, no conceding, no running for an edge',
  'kind.shield': '🛡️ Shield the others',
  'hint.shield': 'Intercept every charge at them that can be intercepted',
  'kind.quarry': '🎯 Leave an enemy to the others',
  'hint.quarry': 'No charge, shot or spell at it: its experience is theirs',
  'kind.edge': '🧭 Choose an edge',
  'hint.edge': 'To deploy on, or for the reinforcements to come in by',
  'kind.runner': '🏃 Send a runner',
  'hint.runner': 'Without one, the ally never comes',
  'question.places': 'Which enemies?',
  'question.edge': 'Which edge?',
  edge: '{edge, select, north {North} east {East} south {South} other {West}}',
  'term.hold': '🚩 {debtors} will neither rout by choice, nor concede, nor run for an edge.',
  'term.shield': '🛡️ {debtors} will intercept the charges at {all, select, true {each other} other {{creditors}}}.',
  'term.quarry': '🎯 {debtors} will not charge, shoot or cast at {places, select, none {…} other {{places}.}}',
  'term.edge':
    '🧭 {all, select, true {The first member who is asked} other {{debtors}}} will choose this edge: {edge}.',
  'term.runner': '🏃 {debtors} will send a runner.',
};

const words = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    'kind.hold': '🚩 Rester au combat',
    'hint.hold': 'Ni déroute volontaire, ni abandon, ni course vers un bord',
    'kind.shield': '🛡️ Couvrir les autres',
    'hint.shield': 'Intercepter toute charge contre eux qui peut l’être',
    'kind.quarry': '🎯 Laisser un ennemi aux autres',
    'hint.quarry': 'Ni charge, ni tir, ni sort contre lui : l’expérience leur revient',
    'kind.edge': '🧭 Choisir un bord',
    'hint.edge': 'Pour s’y déployer, ou pour l’entrée des renforts',
    'kind.runner': '🏃 Envoyer un messager',
    'hint.runner': 'Sans lui, l’allié ne vient jamais',
    'question.places': 'Quels ennemis ?',
    'question.edge': 'Quel bord ?',
    edge: '{edge, select, north {Nord} east {Est} south {Sud} other {Ouest}}',
    'term.hold': '🚩 Pour {debtors} : ni déroute volontaire, ni abandon, ni course vers un bord.',
    'term.shield':
      '🛡️ {debtors} {all, select, true {intercepteront les charges contre les autres} other {interceptera les charges contre {creditors}}}.',
    'term.quarry': '🎯 Pour {debtors} : ni charge, ni tir, ni sort contre {places, select, none {…} other {{places}.}}',
    'term.edge': '🧭 {all, select, true {Le premier membre consulté} other {{debtors}}} choisira ce bord : {edge}.',
    'term.runner': '🏃 {debtors} enverra un messager.',
  },
});

export function termWords(view: View, voice: Voice): TermWords {
  const speaker = new Speaker(view, voice, phrases, planner.tokens(view), 'in');
  const say = (key: string, values?: Values): string => (words.has(key) ? words.in(voice.language)(key, values) : key);
  const players = (seats: readonly number[]): string => speaker.list(seats.map(voice.player));
  return {
    kind: (kind) => ({ label: say(`kind.${kind}`), hint: say(`hint.${kind}`) }),
    question: (_kind, field) => say(`question.${field}`),
    choice: (field, value) => ({ label: field === 'edge' ? say('edge', { edge: value }) : speaker.piece(value) }),
    sentence: (term, members) =>
      say(`term.${term.kind}`, {
        all: term.by === 'all',
        debtors: players(debtorsOf(term, members)),
        creditors: players(members.filter((seat) => seat !== term.by)),
        places: speaker.list(term.places.map((tag) => speaker.piece(tag))) || 'none',
        edge: say('edge', { edge: term.args.edge ?? '' }),
      }),
  };
}
