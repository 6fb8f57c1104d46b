import { isLost } from '../src/discord/channels.ts';
import { commandGroup, option, type Part, type Typed, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import { offerConcession, offerEnd } from '../src/discord/routes/ending.ts';
import { joinLobby, openLobby, seatComputer, startGame } from '../src/discord/routes/lobby.ts';
import { openPanel, takeBack } from '../src/discord/routes/play.ts';
import {
  gameHere,
  isFree,
  sendExport,
  showBoard,
  showLog,
  showRecords,
  showTextBoard,
  showTurn,
} from '../src/discord/routes/reference.ts';
import { findRules, gameOfRule, rulesScreen } from '../src/discord/screens/rules.ts';
import { statusScreen } from '../src/discord/screens/status.ts';
import { readName, suggestNames } from '../src/discord/typed.ts';
import { PACE_NAMES } from '../src/discord/words/phrases.ts';
import { GAMES } from '../src/games/index.ts';
import { extend, pause, replace, resume, setPace } from '../src/host/attendance.ts';
import { decline } from '../src/host/declined.ts';
import type { Draft } from '../src/host/draft.ts';
import { PACES, readDuration, readPace } from '../src/host/pace.ts';
import { loseChannel, rehouse } from '../src/host/retention.ts';
import type { Actor } from '../src/host/table.ts';
import type { Match } from '../src/store/records.ts';
import { languageOf } from '../src/text/language.ts';
import { recognise, suggest } from '../src/text/names.ts';
import { SUGGESTED } from './fields.ts';

const PACE = {
  en: ['pace', 'Time for a turn: live, daily, relaxed, none, or such as 36h'],
  fr: ['rythme', 'Temps par tour : direct, quotidien, tranquille, aucun, ou par exemple 2 jours'],
} as const;

const TITLES = Object.fromEntries(
  GAMES.map(({ rules, cover }) => [rules.id, { en: cover('en').title, fr: cover('fr').title }]),
);

async function suggestPaces({ interaction, say }: Typing): Promise<Option[]> {
  const terms = PACE_NAMES.map((value) => ({
    value: { label: say(`pace.${value}`), value },
    names: [value, say(`pace.${value}`)],
  }));
  const typed = interaction.options.getFocused();
  return /\d/.test(typed) ? [] : suggest(typed, terms);
}

function readGame(text: string): string {
  const [game] = recognise(
    text,
    Object.entries(TITLES).map(([value, { en, fr }]) => ({ value, names: [value, en, fr] })),
  );
  return game ?? decline('unknown-game', { text, names: Object.keys(TITLES).join(', ') });
}

async function rulebookFor(visit: Typed | Typing, query = ''): Promise<string> {
  const named = visit.interaction.options.getString('game');
  return gameOfRule(visit.language, query) ?? (named ? readGame(named) : gameHere(visit));
}

async function strayOf({ host, actor, interaction }: Typed): Promise<Match | undefined> {
  const theirs = (await host.store.matches.playedBy(actor.userId)).filter(
    ({ guildId }) => guildId === interaction.guildId,
  );
  const lost = await Promise.all(
    theirs.map(({ homeless, channelId }) => homeless || isLost(interaction.client, channelId)),
  );
  const stray = theirs[lost.indexOf(true)];
  if (stray) await loseChannel(host, stray.channelId);
  return stray;
}

/** In a free channel, it brings over a game of theirs whose own channel is lost. */
async function resumeHere(exchange: Typed): Promise<void> {
  const { actor, interaction } = exchange;
  const here = await exchange.findMatch();
  const stray = here && here.status !== 'finished' ? (here.homeless ? here : undefined) : await strayOf(exchange);
  const { match } = await exchange.change(stray?.id, (draft) => {
    if (stray) rehouse(draft, interaction.channelId);
    resume(draft, actor);
  });
  await exchange.show(statusScreen(exchange.read(match)));
}

/** The channel is told the result; the person who asked sees where the game now stands. */
async function manage(exchange: Typed, work: (draft: Draft, actor: Actor) => void): Promise<void> {
  const { match } = await exchange.change(undefined, work);
  await exchange.show(statusScreen(exchange.read(match)));
}

const playing: Part[] = [
  {
    wording: { en: ['new', 'Open a lobby in this channel'], fr: ['nouvelle', 'Ouvrir une table dans ce salon'] },
    options: [
      option('text', { en: ['game', 'Which game'], fr: ['jeu', 'Quel jeu'] }, { required: true, choices: TITLES }),
      option('text', PACE, { autocomplete: true }),
      option(
        'text',
        {
          en: ['language', 'The language of the channel’s messages'],
          fr: ['langue', 'La langue des messages du salon'],
        },
        { choices: { en: { en: 'English', fr: 'English' }, fr: { en: 'Français', fr: 'Français' } } },
      ),
    ],
    suggest: suggestPaces,
    run(exchange) {
      const { options, locale } = exchange.interaction;
      const pace = options.getString('pace');
      return openLobby(exchange, {
        game: readGame(options.getString('game') ?? ''),
        pace: pace === null ? PACES.daily : readPace(pace),
        language: languageOf(options.getString('language') ?? locale),
      });
    },
  },
  {
    wording: { en: ['join', 'Take a seat'], fr: ['rejoindre', 'Prendre une place'] },
    run: (exchange) => joinLobby(exchange),
  },
  {
    wording: { en: ['computer', 'Seat a computer player'], fr: ['ordinateur', 'Donner une place à l’ordinateur'] },
    options: [
      option(
        'text',
        { en: ['level', 'How well it plays (normal if left out)'], fr: ['niveau', 'Sa force (normal sinon)'] },
        {
          choices: {
            easy: { en: 'Easy', fr: 'Facile' },
            normal: { en: 'Normal', fr: 'Normal' },
            hard: { en: 'Hard', fr: 'Difficile' },
          },
        },
      ),
    ],
    async run(exchange) {
      const { match } = await seatComputer(
        exchange,
        undefined,
        exchange.interaction.options.getString('level') ?? 'normal',
      );
      await exchange.show(statusScreen(exchange.read(match)));
    },
  },
  {
    wording: { en: ['start', 'Start the game'], fr: ['lancer', 'Lancer la partie'] },
    run: (exchange) => startGame(exchange),
  },
  {
    wording: {
      en: ['play', 'Your private panel: what you must decide now'],
      fr: ['jouer', 'Votre panneau privé : ce que vous devez décider'],
    },
    run: (exchange) => openPanel(exchange),
  },
  {
    wording: { en: ['undo', 'Take back your last action'], fr: ['annuler', 'Revenir sur votre dernière action'] },
    run: (exchange) => takeBack(exchange),
  },
  {
    wording: { en: ['concede', 'Leave the game for good'], fr: ['abandonner', 'Quitter la partie pour de bon'] },
    run: offerConcession,
  },
  {
    wording: {
      en: ['end', 'End the game: takes a moderator, or every player'],
      fr: ['arrêter', 'Arrêter la partie : il faut un modérateur, ou tous les joueurs'],
    },
    run: offerEnd,
  },
];

const looking: Part[] = [
  {
    wording: { en: ['board', 'See the board'], fr: ['plateau', 'Voir le plateau'] },
    options: [
      option(
        'text',
        { en: ['zoom', 'One place and what is around it'], fr: ['zoom', 'Un lieu et ses alentours'] },
        SUGGESTED,
      ),
      option(
        'text',
        { en: ['highlight', 'Pick out one player'], fr: ['joueur', 'Faire ressortir un joueur'] },
        SUGGESTED,
      ),
      option('switch', { en: ['text', 'In words, not as a picture'], fr: ['texte', 'En toutes lettres, sans image'] }),
    ],
    async suggest(visit) {
      const { name, value } = visit.interaction.options.getFocused(true);
      return suggestNames(visit.read(await visit.match()), name === 'zoom' ? 'territory' : 'player', value);
    },
    async run(exchange) {
      const { options } = exchange.interaction;
      const reading = exchange.read(await exchange.match());
      const [zoom, highlight] = [options.getString('zoom')?.trim(), options.getString('highlight')?.trim()];
      const lens = {
        zoom: zoom ? readName(reading, 'territory', zoom) : undefined,
        highlight: highlight ? Number(readName(reading, 'player', highlight)) : undefined,
      };
      await (options.getBoolean('text') ? showTextBoard(exchange, undefined, 0, lens) : showBoard(exchange, lens));
    },
  },
  {
    wording: { en: ['status', 'Who leads, and whom we wait for'], fr: ['état', 'Qui mène, et qui l’on attend'] },
    run: async (exchange) => exchange.show(statusScreen(exchange.read(await exchange.match()))),
  },
  {
    wording: {
      en: ['log', 'All that has happened, with every die'],
      fr: ['journal', 'Tout ce qui s’est passé, avec chaque dé'],
    },
    options: [
      option('number', {
        en: ['turn', 'See the board at an earlier turn, by the number under its message'],
        fr: ['tour', 'Voir le plateau à un tour passé, par le numéro sous son message'],
      }),
    ],
    run(exchange) {
      const turn = exchange.interaction.options.getInteger('turn');
      return turn === null ? showLog(exchange) : showTurn(exchange, undefined, turn);
    },
  },
  {
    wording: {
      en: ['records', 'This server’s ratings and records'],
      fr: ['palmarès', 'Le classement et les records de ce serveur'],
    },
    options: [option('text', { en: ['game', 'Which game'], fr: ['jeu', 'Quel jeu'] }, { choices: TITLES })],
    async run(exchange) {
      const text = exchange.interaction.options.getString('game');
      await showRecords(exchange, text === null ? await gameHere(exchange) : readGame(text));
    },
  },
  {
    wording: {
      en: ['rules', 'Learn the game, or look up a rule'],
      fr: ['règles', 'Apprendre le jeu, ou chercher une règle'],
    },
    options: [
      option(
        'text',
        { en: ['rule', 'A rule’s number, or a word'], fr: ['règle', 'Le numéro d’une règle, ou un mot'] },
        { autocomplete: true },
      ),
      option(
        'text',
        { en: ['game', 'Which game, if not this channel’s'], fr: ['jeu', 'Quel jeu, si ce n’est pas celui du salon'] },
        { choices: TITLES },
      ),
    ],
    async suggest(visit) {
      const typed = visit.interaction.options.getFocused();
      const rules = findRules(await rulebookFor(visit, typed), visit.language, typed);
      return rules.map(({ id, text }) => ({ label: id, hint: text.replace(/[*`]/g, ''), value: id }));
    },
    async run(exchange) {
      const query = exchange.interaction.options.getString('rule') ?? undefined;
      const game = await rulebookFor(exchange, query);
      await exchange.show(rulesScreen(game, exchange.language, { query, free: await isFree(exchange) }));
    },
  },
  {
    wording: { en: ['export', 'The game as a JSON file'], fr: ['exporter', 'La partie dans un fichier JSON'] },
    run: sendExport,
  },
];

const keepingTime: Part[] = [
  {
    wording: { en: ['pace', 'Change the time for a turn'], fr: ['rythme', 'Changer le temps par tour'] },
    options: [option('text', PACE, { required: true, autocomplete: true })],
    suggest: suggestPaces,
    run: (exchange) =>
      manage(exchange, (draft, actor) =>
        setPace(draft, actor, readPace(exchange.interaction.options.getString('pace', true))),
      ),
  },
  {
    wording: { en: ['pause', 'Stop the clocks'], fr: ['pause', 'Arrêter les pendules'] },
    run: (exchange) => manage(exchange, pause),
  },
  {
    wording: { en: ['resume', 'Start the clocks again'], fr: ['reprendre', 'Relancer les pendules'] },
    run: resumeHere,
  },
  {
    wording: {
      en: ['extend', 'Give more time for the present deadline'],
      fr: ['prolonger', 'Accorder plus de temps pour l’échéance en cours'],
    },
    options: [
      option('text', {
        en: ['by', 'Such as 12h (one whole turn if left out)'],
        fr: ['durée', 'Par exemple 12h (un tour entier sinon)'],
      }),
    ],
    run(exchange) {
      const by = exchange.interaction.options.getString('by');
      return manage(exchange, (draft, actor) => extend(draft, actor, by === null ? undefined : readDuration(by)));
    },
  },
  {
    wording: { en: ['replace', 'Give a seat to a substitute'], fr: ['remplacer', 'Confier une place à un remplaçant'] },
    options: [
      option('user', { en: ['player', 'Who leaves'], fr: ['joueur', 'Qui s’en va'] }, { required: true }),
      option('user', { en: ['with', 'Who takes over'], fr: ['par', 'Qui prend sa place'] }, { required: true }),
    ],
    run(exchange) {
      const { options } = exchange.interaction;
      const { id: userId, displayName: name, bot } = options.getUser('with', true);
      if (bot) decline('substitute');
      return manage(exchange, (draft, actor) =>
        replace(draft, actor, options.getUser('player', true).id, { userId, name }),
      );
    },
  },
];

export const game = commandGroup({ en: ['game', 'This channel’s game'], fr: ['partie', 'La partie de ce salon'] }, [
  ...playing,
  ...looking,
  ...keepingTime,
]);
