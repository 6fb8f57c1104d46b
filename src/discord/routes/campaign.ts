import { decline } from '../../host/declined.ts';
import type { Campaign } from '../../store/records.ts';
import type { Route, Visit } from '../exchange.ts';
import { forceScreen } from '../screens/campaign.ts';

export async function campaignHere({ host, interaction }: Visit): Promise<Campaign> {
  return (await host.store.campaigns.of(interaction.guildId ?? '')) ?? decline('no-campaign');
}

export const campaignRoutes: Record<string, Route> = {
  force: async (exchange, [id = '']) => exchange.show(forceScreen(await campaignHere(exchange), id, exchange.language)),
};
