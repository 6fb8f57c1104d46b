import { commandGroup, option, type Typed, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import {
  addToLibrary,
  figuresOf,
  itemNamed,
  itemTerms,
  offerRemoval,
  showItem,
  showLibrary,
} from '../src/discord/routes/library.ts';
import type { Listing } from '../src/store/records.ts';
import { suggest } from '../src/text/names.ts';

const which = option(
  'text',
  { en: ['name', 'Which one'], fr: ['nom', 'Lequel'] },
  { required: true, autocomplete: true },
);

async function suggestItems(visit: Typing): Promise<Option[]> {
  const found = suggest(visit.interaction.options.getFocused(), await itemTerms(visit));
  return found.map((item) => ({ label: item.name, hint: figuresOf(visit, item), value: item.id }));
}

function chosen(exchange: Typed): Promise<Listing> {
  return itemNamed(exchange, exchange.interaction.options.getString('name', true));
}

export const library = commandGroup(
  { en: ['library', 'This server’s own maps'], fr: ['bibliothèque', 'Les cartes de ce serveur'] },
  [
    {
      wording: { en: ['add', 'Add a file to the library'], fr: ['ajouter', 'Ajouter un fichier à la bibliothèque'] },
      options: [
        option(
          'file',
          {
            en: ['file', 'A Domination or Conquest .map, GeoJSON or TopoJSON'],
            fr: ['fichier', 'Un .map de Domination ou de Conquest, du GeoJSON ou du TopoJSON'],
          },
          { required: true },
        ),
        option('file', {
          en: ['picture', 'A Domination map’s index picture, for its real shapes'],
          fr: ['image', 'L’image d’index d’une carte de Domination, pour ses vraies formes'],
        }),
        option('text', { en: ['name', 'What to call it'], fr: ['nom', 'Comment l’appeler'] }),
      ],
      run(exchange) {
        const { options } = exchange.interaction;
        const name = options.getString('name') ?? undefined;
        return addToLibrary(exchange, options.getAttachment('file', true), options.getAttachment('picture'), name);
      },
    },
    {
      wording: { en: ['list', 'See what the library holds'], fr: ['liste', 'Voir le contenu de la bibliothèque'] },
      run: (exchange) => showLibrary(exchange),
    },
    {
      wording: { en: ['preview', 'Look at one item'], fr: ['aperçu', 'Regarder un élément'] },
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
  ],
);
