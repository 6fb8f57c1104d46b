import { readFile } from 'node:fs/promises';
import { commandGroup, option, PICKED, REQUIRED, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import { figuresOf, itemNamed, itemTerms } from '../src/discord/items.ts';
import { offerBuilding } from '../src/discord/routes/builder.ts';
import { offerNewLayout } from '../src/discord/routes/layouts.ts';
import { addToLibrary, offerRemoval, showItem, showLibrary } from '../src/discord/routes/library.ts';
import { showReadings } from '../src/discord/routes/readings.ts';
import { must } from '../src/engine/lists.ts';
import { packageFile } from '../src/engine/package.ts';
import { GAMES } from '../src/games/index.ts';
import { decline } from '../src/host/declined.ts';
import type { Listing } from '../src/store/library.ts';
import { suggest } from '../src/text/names.ts';
import { titlesOf } from './venue.ts';

const TEMPLATES = titlesOf(GAMES.filter(({ template }) => template));

const FOR_GAME = { en: ['game', 'For which game'], fr: ['jeu', 'Pour quel jeu'] } as const;

const which = option('text', { en: ['name', 'Which one'], fr: ['nom', 'Lequel'] }, PICKED);

async function suggestItems(visit: Typing): Promise<Option[]> {
  const found = suggest(visit.interaction.options.getFocused(), await itemTerms(visit));
  return found.map((item) => ({ label: item.name, hint: figuresOf(visit, item), value: item.id }));
}

function chosen(exchange: Exchange): Promise<Listing> {
  return itemNamed(exchange, exchange.typed.text('name') ?? '');
}

export const library = commandGroup(
  {
    en: ['library', 'This server’s own maps, forces and layouts'],
    fr: ['bibliothèque', 'Les cartes, les forces et les dispositions de ce serveur'],
  },
  [
    {
      wording: { en: ['add', 'Add a file to the library'], fr: ['ajouter', 'Ajouter un fichier à la bibliothèque'] },
      options: [
        option(
          'file',
          {
            en: ['file', 'A map, a layout, a roster, a force as a spreadsheet, or an exported set-up'],
            fr: [
              'fichier',
              'Une carte, un terrain, une liste d’armée, une force dans un tableur, ou une mise en place exportée',
            ],
          },
          REQUIRED,
        ),
        option('file', {
          en: ['picture', 'A Domination map’s index picture, for its real shapes'],
          fr: ['image', 'L’image d’index d’une carte de Domination, pour ses vraies formes'],
        }),
        option('text', { en: ['name', 'What to call it'], fr: ['nom', 'Comment l’appeler'] }),
      ],
      run(exchange) {
        const { typed } = exchange;
        return addToLibrary(exchange, must(typed.file('file'), 'file'), typed.file('picture'), typed.text('name'));
      },
    },
    {
      wording: {
        en: ['build', 'Build a force from menus'],
        fr: ['composer', 'Composer une force avec des menus'],
      },
      options: [option('text', FOR_GAME, { choices: TEMPLATES })],
      run: (exchange) => offerBuilding(exchange, [exchange.typed.text('game')]),
    },
    {
      wording: {
        en: ['template', 'A spreadsheet to fill in with your own force'],
        fr: ['modèle', 'Un tableur à remplir avec votre propre force'],
      },
      options: [option('text', FOR_GAME, { required: true, choices: TEMPLATES })],
      async run(exchange) {
        const game = exchange.typed.text('game');
        const path = GAMES.find(({ rules }) => rules.id === game)?.template ?? decline('setting');
        // The mark makes spreadsheet programs read it as UTF-8.
        const data = Buffer.from(`\ufeff${await readFile(packageFile(path), 'utf8')}`);
        await exchange.show({ lines: [exchange.say('library.template')], files: [{ name: `${game}.csv`, data }] });
      },
    },
    {
      wording: {
        en: ['layout', 'Draw or write a table of your own: terrain, roads, zones and objectives'],
        fr: ['disposition', 'Dessiner ou écrire votre propre table : décor, routes, zones et objectifs'],
      },
      run: (exchange) => offerNewLayout(exchange),
    },
    {
      wording: { en: ['list', 'See what the library holds'], fr: ['liste', 'Voir le contenu de la bibliothèque'] },
      run: (exchange) => showLibrary(exchange),
    },
    {
      wording: {
        en: ['preview', 'Look at one item, or correct it'],
        fr: ['aperçu', 'Regarder un élément, ou le corriger'],
      },
      options: [which],
      suggest: suggestItems,
      run: async (exchange) => showItem(exchange, await chosen(exchange)),
    },
    {
      wording: {
        en: ['remove', 'Take an item out of the library'],
        fr: ['retirer', 'Retirer un élément de la bibliothèque'],
      },
      options: [which],
      suggest: suggestItems,
      run: async (exchange) => offerRemoval(exchange, await chosen(exchange)),
    },
    {
      wording: {
        en: ['readings', 'See or forget the effects that you have given to special rules'],
        fr: ['lectures', 'Voir ou oublier les effets que vous avez donnés à des règles spéciales'],
      },
      run: (exchange) => showReadings(exchange),
    },
  ],
  'servers',
);
