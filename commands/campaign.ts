import { campaignHere, campaignsHere, likelyCampaigns, sourcesFor, withContent } from '../src/discord/campaigns.ts';
import { commandGroup, option, PICKED, SUGGESTED, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import { named } from '../src/discord/doubt.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import { showCampaign, showCard, showStandings } from '../src/discord/routes/campaign.ts';
import { foundCampaign, goOn } from '../src/discord/routes/campaign-organiser.ts';
import { enrolForce, offerUpdate, offerWithdrawal, sheetOf, tidyName } from '../src/discord/routes/enrolment.ts';
import { Herald } from '../src/discord/screens/campaign/herald.ts';
import { campaignWords } from '../src/discord/words/campaign.ts';
import type { Item } from '../src/engine/settings.ts';
import { GAMES } from '../src/games/index.ts';
import { rulesOf } from '../src/host/campaign/forces.ts';
import type { Campaign } from '../src/store/campaign-records.ts';
import { LANGUAGES } from '../src/text/language.ts';
import { suggest } from '../src/text/names.ts';

type Named = Pick<Item, 'id' | 'name'>;

const BAND = { en: ['band', 'Which band of the campaign'], fr: ['bande', 'Quelle bande de la campagne'] } as const;
const source = option(
  'text',
  {
    en: ['from', 'A band of the library, or one of ours'],
    fr: ['depuis', 'Une bande de la bibliothèque, ou une des nôtres'],
  },
  PICKED,
);
const which = option(
  'text',
  { en: ['campaign', 'Which one, if there are several'], fr: ['campagne', 'Laquelle, s’il y en a plusieurs'] },
  SUGGESTED,
);

function pick<Found extends Named>(
  exchange: Exchange,
  name: string,
  among: readonly Found[],
  names = (found: Found): string[] => [found.name],
): Found {
  const text = exchange.typed.text(name) ?? '';
  return (
    among.find(({ id }) => id === text) ??
    named(
      exchange,
      text,
      among.map((value) => ({ value, names: names(value) })),
      (found) => found.name,
    )
  );
}

/** Ours go by their names in every language. */
async function sourceOf(exchange: Exchange, campaign: Campaign): Promise<Item> {
  const ours = LANGUAGES.flatMap((language) => rulesOf(campaign).readyMade(language));
  const namesOf = ({ id, name }: Item): string[] => [
    name,
    ...ours.filter((item) => item.id === id).map((item) => item.name),
  ];
  return withContent(exchange, pick(exchange, 'from', await sourcesFor(exchange, campaign), namesOf));
}

async function namedIn(visit: Typing, field: string): Promise<readonly Named[]> {
  if (field === 'campaign')
    return (await campaignsHere(visit)).map((each) => ({ id: each.id, name: new Herald(each, visit.language).name }));
  const likely = await likelyCampaigns(visit);
  if (field === 'band') return likely.flatMap(({ forces }) => forces);
  return likely[0] ? sourcesFor(visit, likely[0]) : [];
}

async function suggestNames(visit: Typing): Promise<Option[]> {
  const { name, value } = visit.interaction.options.getFocused(true);
  return suggest(
    value,
    (await namedIn(visit, name)).map((each) => ({ value: { label: each.name, value: each.id }, names: [each.name] })),
  );
}

export const campaign = commandGroup(
  {
    en: ['campaign', 'This server’s campaigns of ambushes'],
    fr: ['campagne', 'Les campagnes d’embuscades de ce serveur'],
  },
  [
    {
      wording: {
        en: ['start', 'Start a campaign in this channel, as its organiser'],
        fr: ['lancer', 'Lancer une campagne dans ce salon, et l’organiser'],
      },
      options: [
        option('text', { en: ['name', 'Its name'], fr: ['nom', 'Son nom'] }),
        option('text', {
          en: ['pace', 'Time for each stage: live, daily, relaxed, none, or such as 36h'],
          fr: ['rythme', 'Temps par étape : direct, quotidien, tranquille, aucun, ou par exemple 2 jours'],
        }),
      ],
      run: (exchange) => foundCampaign(exchange, tidyName(exchange.typed.text('name')), exchange.typed.text('pace')),
    },
    {
      wording: { en: ['enrol', 'Enter a band'], fr: ['inscrire', 'Inscrire une bande'] },
      options: [
        source,
        option('text', { en: ['name', 'Its name in the campaign'], fr: ['nom', 'Son nom dans la campagne'] }),
        option('user', {
          en: ['owner', 'Whose it is (yours if left out)'],
          fr: ['joueur', 'À qui elle est (à vous sinon)'],
        }),
        which,
      ],
      suggest: suggestNames,
      async run(exchange) {
        const { typed } = exchange;
        const campaign = await campaignHere(exchange);
        const source = await sourceOf(exchange, campaign);
        const name = tidyName(typed.text('name')) ?? tidyName(source.name) ?? source.id;
        await enrolForce(exchange, campaign, source, name, typed.user('owner')?.personId);
      },
    },
    {
      wording: {
        en: ['status', 'My panel: what I must do now. Or one band’s card'],
        fr: ['état', 'Mon panneau : ce que je dois faire. Ou la fiche d’une bande'],
      },
      options: [option('text', BAND, SUGGESTED), which],
      suggest: suggestNames,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        if (exchange.typed.text('band') === undefined) await showCampaign(exchange, campaign);
        else await showCard(exchange, campaign, pick(exchange, 'band', campaign.forces));
      },
    },
    {
      wording: {
        en: ['standings', 'The bands, by their points'],
        fr: ['classement', 'Les bandes, selon leurs points'],
      },
      options: [which],
      suggest: suggestNames,
      run: async (exchange) => showStandings(exchange, await campaignHere(exchange)),
    },
    {
      wording: {
        en: ['next', 'Go on to the next stage or turn, as its organiser'],
        fr: ['suivant', 'Passer à l’étape ou au tour suivant, en organisateur'],
      },
      options: [which],
      suggest: suggestNames,
      run: async (exchange) => goOn(exchange, await campaignHere(exchange)),
    },
    {
      wording: { en: ['export', 'A band as a spreadsheet'], fr: ['exporter', 'Une bande dans un tableur'] },
      options: [option('text', BAND, PICKED), which],
      suggest: suggestNames,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        const file = sheetOf(campaign, pick(exchange, 'band', campaign.forces));
        await exchange.show({ lines: [campaignWords.in(exchange.language)('export')], files: [file] });
      },
    },
    {
      wording: {
        en: ['update', 'Replace a band’s whole roster'],
        fr: ['actualiser', 'Remplacer toute la feuille d’une bande'],
      },
      options: [option('text', BAND, PICKED), source, which],
      suggest: suggestNames,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        const { id } = pick(exchange, 'band', campaign.forces);
        await offerUpdate(exchange, campaign, id, await sourceOf(exchange, campaign));
      },
    },
    {
      wording: {
        en: ['withdraw', 'Take a band out of the campaign'],
        fr: ['retirer', 'Retirer une bande de la campagne'],
      },
      options: [option('text', BAND, PICKED), which],
      suggest: suggestNames,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        await offerWithdrawal(exchange, campaign, pick(exchange, 'band', campaign.forces).id);
      },
    },
  ],
  'servers',
  GAMES.filter((module) => module.campaign),
);
