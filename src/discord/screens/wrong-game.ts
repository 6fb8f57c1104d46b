// What to type instead of a command of another game.
import { decisionFor } from '../../host/match/queries.ts';
import { alternativesOf } from '../../text/language.ts';
import { Phrasebook } from '../../text/phrasebook.ts';
import type { Command } from '../command.ts';
import type { WrongGame } from '../command-games.ts';
import { button, buttonRows, type Screen } from '../components.ts';
import type { Visit } from '../visit.ts';

const MOST_NAMED = 2;

/** Verbs that do the same job in different games, the plainest first. */
const KIN = [
  ['attack', 'fire', 'charge', 'fight', 'volley', 'smite', 'artillery', 'engage', 'roll'],
  ['deploy', 'reinforce', 'place', 'spread', 'launch', 'objective'],
  ['move', 'advance', 'group', 'climb', 'jump', 'embark', 'disembark', 'dock', 'infiltrate', 'escape'],
  ['card', 'trade', 'stratagem', 'pick'],
  ['defend', 'dodge', 'intercept'],
  ['casualties', 'share'],
  ['done', 'hold'],
];

const en = {
  wrong: '⚠️ {command} is for {games}, and this is **{title}**. Here, use {others}.',
  panel: '`/game play`',
};

const words = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    wrong: '⚠️ {command} sert à un autre jeu ({games}). Ici, pour **{title}**, utilisez {others}.',
    panel: '`/partie jouer`',
  },
});

export function wrongGameScreen(visit: Visit, wrong: WrongGame, commands: readonly Command[]): Screen {
  const { language, typed } = visit;
  const say = words.in(language);
  const { match, module, cover, viewer } = visit.present(wrong.match);
  const shown = (verb: string): string[] =>
    commands
      .filter(({ definition }) => definition.name === verb)
      .map(({ definition }) => `\`/${definition.name_localizations?.[language as 'fr'] ?? verb}\``);
  const kin = KIN.find((verbs) => verbs.includes(typed.line.name)) ?? [];
  const alike = kin.filter((verb) => module.rules.verbs.includes(verb));
  const offered = decisionFor(match, viewer)?.offers.map(({ verb }) => verb) ?? [];
  const named = (alike.length > 0 ? alike : offered).flatMap(shown).slice(0, MOST_NAMED);
  const others = alternativesOf(language, [...named, say('panel')]);
  const [command = ''] = shown(typed.line.name);
  return {
    lines: [say('wrong', { command, games: wrong.titles(language), title: cover.title, others })],
    rows: buttonRows(button(visit.say('button.play'), ['play', match.id], 'primary')),
  };
}
