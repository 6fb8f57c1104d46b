import { commandGroup, option, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import { named } from '../src/discord/doubt.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import {
  campaignHere,
  changeCampaign,
  namesOf,
  offerUpdate,
  offerWithdrawal,
  sheetOf,
  sourcesHere,
  withContent,
} from '../src/discord/routes/campaign.ts';
import { campaignScreen, forceScreen } from '../src/discord/screens/campaign.ts';
import type { Item } from '../src/engine/settings.ts';
import { GAMES } from '../src/games/index.ts';
import { newCampaign, nextTurn } from '../src/host/club/campaign.ts';
import { enrol } from '../src/host/club/enrolment.ts';
import { decline } from '../src/host/declined.ts';
import { clip, plainText } from '../src/text/escape.ts';
import { suggest } from '../src/text/names.ts';

type Named = Pick<Item, 'id' | 'name'>;

const PICKED = { required: true, autocomplete: true };
const BAND = { en: ['band', 'Which band of the campaign'], fr: ['bande', 'Quelle bande de la campagne'] } as const;
const source = option(
  'text',
  {
    en: ['from', 'A band of the library, or one of ours'],
    fr: ['depuis', 'Une bande de la bibliothèque, ou une des nôtres'],
  },
  PICKED,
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

async function sourceOf(exchange: Exchange): Promise<Item> {
  const campaign = await campaignHere(exchange);
  const source = pick(exchange, 'from', await sourcesHere(exchange), (item) => namesOf(campaign, item));
  return withContent(exchange, source);
}

async function suggestBands(visit: Typing): Promise<Option[]> {
  const { name, value } = visit.interaction.options.getFocused(true);
  const among: readonly Named[] = name === 'from' ? await sourcesHere(visit) : (await campaignHere(visit)).forces;
  return suggest(
    value,
    among.map((each) => ({ value: { label: each.name, value: each.id }, names: [each.name] })),
  );
}

export const campaign = commandGroup(
  {
    en: ['campaign', 'This server’s campaign of ambushes'],
    fr: ['campagne', 'La campagne d’embuscades de ce serveur'],
  },
  [
    {
      wording: {
        en: ['start', 'Start the campaign, as its organiser'],
        fr: ['lancer', 'Lancer la campagne, et l’organiser'],
      },
      async run(exchange) {
        const clubId = exchange.interaction.guildId ?? decline('no-campaign');
        const started = await exchange.host.changeCampaign(clubId, (known) =>
          known ? decline('campaign-exists') : newCampaign(clubId, exchange.actor.personId),
        );
        await exchange.show(campaignScreen(started, exchange.language));
        await exchange.announce(exchange.say('campaign.news', { turn: started.turn }));
      },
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
      ],
      suggest: suggestBands,
      async run(exchange) {
        const { typed, actor } = exchange;
        const source = await sourceOf(exchange);
        const name = clip(
          plainText(typed.text('name') ?? '')
            .replace(/\s+/g, ' ')
            .trim() || source.name,
          40,
        );
        await changeCampaign(exchange, (campaign) =>
          enrol(campaign, actor, source, name, typed.user('owner')?.personId),
        );
      },
    },
    {
      wording: {
        en: ['status', 'The bands, and who may ambush whom'],
        fr: ['état', 'Les bandes, et qui peut embusquer qui'],
      },
      options: [option('text', BAND, { autocomplete: true })],
      suggest: suggestBands,
      async run(exchange) {
        const { language, typed } = exchange;
        const campaign = await campaignHere(exchange);
        const all = typed.text('band') === undefined;
        await exchange.show(
          all
            ? campaignScreen(campaign, language)
            : forceScreen(campaign, pick(exchange, 'band', campaign.forces).id, language),
        );
      },
    },
    {
      wording: {
        en: ['next', 'Go on to the next campaign turn'],
        fr: ['suivant', 'Passer au tour de campagne suivant'],
      },
      async run(exchange) {
        const { turn } = await changeCampaign(exchange, (campaign) => void nextTurn(campaign, exchange.actor));
        await exchange.announce(exchange.say('campaign.news', { turn }));
      },
    },
    {
      wording: { en: ['export', 'A band as a spreadsheet'], fr: ['exporter', 'Une bande dans un tableur'] },
      options: [option('text', BAND, PICKED)],
      suggest: suggestBands,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        const file = sheetOf(campaign, pick(exchange, 'band', campaign.forces));
        await exchange.show({ lines: [exchange.say('campaign.export')], files: [file] });
      },
    },
    {
      wording: {
        en: ['update', 'Replace a band’s roster, after hiring or buying'],
        fr: ['actualiser', 'Remplacer la feuille d’une bande, après ses achats'],
      },
      options: [option('text', BAND, PICKED), source],
      suggest: suggestBands,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        await offerUpdate(exchange, campaign, pick(exchange, 'band', campaign.forces).id, await sourceOf(exchange));
      },
    },
    {
      wording: {
        en: ['withdraw', 'Take a band out of the campaign'],
        fr: ['retirer', 'Retirer une bande de la campagne'],
      },
      options: [option('text', BAND, PICKED)],
      suggest: suggestBands,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        await offerWithdrawal(exchange, campaign, pick(exchange, 'band', campaign.forces).id);
      },
    },
  ],
  'servers',
  GAMES.filter((module) => module.campaign),
);
