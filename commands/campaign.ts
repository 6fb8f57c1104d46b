import { commandGroup, option, type Typed, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import { campaignHere } from '../src/discord/routes/campaign.ts';
import { campaignScreen, forceScreen } from '../src/discord/screens/campaign.ts';
import { named } from '../src/discord/typed.ts';
import type { Item } from '../src/engine/settings.ts';
import { enrol, newCampaign, nextTurn, ownForce, rulesOf } from '../src/host/campaign.ts';
import { decline } from '../src/host/declined.ts';
import type { Campaign } from '../src/store/records.ts';
import { clip } from '../src/text/escape.ts';
import { fold, suggest } from '../src/text/names.ts';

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

/** The library's without their content. */
async function sources(visit: Typed | Typing): Promise<Item[]> {
  const campaign = await campaignHere(visit);
  return [
    ...(await visit.host.store.library.stock(campaign.guildId, campaign.game)),
    ...rulesOf(campaign).readyMade(visit.language),
  ];
}

function pick<Found extends Named>(exchange: Typed, name: string, among: readonly Found[]): Found {
  const text = exchange.interaction.options.getString(name, true);
  return (
    among.find(({ id }) => id === text) ??
    named(
      exchange,
      text,
      among.map((value) => ({ value, names: [value.name] })),
      (found) => found.name,
    )
  );
}

async function sourceOf(exchange: Typed): Promise<Item> {
  const item = pick(exchange, 'from', await sources(exchange));
  return item.content ? item : ((await exchange.host.store.library.whole([item]))[0] ?? decline('stale'));
}

async function suggestBands(visit: Typing): Promise<Option[]> {
  const { name, value } = visit.interaction.options.getFocused(true);
  const among: readonly Named[] = name === 'from' ? await sources(visit) : (await campaignHere(visit)).forces;
  return suggest(
    value,
    among.map((each) => ({ value: { label: each.name, value: each.id }, names: [each.name] })),
  );
}

async function change(exchange: Typed, work: (campaign: Campaign) => unknown): Promise<Campaign> {
  const changed = await exchange.host.changeCampaign(
    exchange.interaction.guildId ?? '',
    (campaign = decline('no-campaign')) => {
      work(campaign);
      return campaign;
    },
  );
  await exchange.show(campaignScreen(changed, exchange.language));
  return changed;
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
        const guildId = exchange.interaction.guildId ?? decline('no-campaign');
        const started = await exchange.host.changeCampaign(guildId, (known) =>
          known ? decline('campaign-exists') : newCampaign(guildId, exchange.actor.userId),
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
        const { options } = exchange.interaction;
        const { name, content } = await sourceOf(exchange);
        const title = clip(options.getString('name')?.replace(/\s+/g, ' ').trim() || name, 40);
        await change(exchange, (campaign) =>
          enrol(campaign, exchange.actor, title, content, options.getUser('owner')?.id),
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
        const [campaign, { language }] = [await campaignHere(exchange), exchange];
        const all = exchange.interaction.options.getString('band') === null;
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
        const { turn } = await change(exchange, (campaign) => nextTurn(campaign, exchange.actor));
        await exchange.announce(exchange.say('campaign.news', { turn }));
      },
    },
    {
      wording: { en: ['export', 'A band as a spreadsheet'], fr: ['exporter', 'Une bande dans un tableur'] },
      options: [option('text', BAND, PICKED)],
      suggest: suggestBands,
      async run(exchange) {
        const campaign = await campaignHere(exchange);
        const { name, content } = pick(exchange, 'band', campaign.forces);
        const file = {
          name: `${fold(name).replace(/\W/g, '') || 'band'}.csv`,
          data: Buffer.from(rulesOf(campaign).sheet(content)),
        };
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
        const { content } = await sourceOf(exchange);
        await change(exchange, (campaign) =>
          Object.assign(ownForce(campaign, exchange.actor, pick(exchange, 'band', campaign.forces).id), { content }),
        );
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
        let sheet = '';
        const changed = await exchange.host.changeCampaign(
          exchange.interaction.guildId ?? '',
          (campaign = decline('no-campaign')) => {
            const force = ownForce(campaign, exchange.actor, pick(exchange, 'band', campaign.forces).id);
            sheet = rulesOf(campaign).sheet(force.content);
            return { ...campaign, forces: campaign.forces.filter((each) => each !== force) };
          },
        );
        // Its sheet goes back to its player, so that nothing is lost.
        await exchange.show({
          ...campaignScreen(changed, exchange.language),
          files: [{ name: 'band.csv', data: Buffer.from(sheet) }],
        });
      },
    },
  ],
);
