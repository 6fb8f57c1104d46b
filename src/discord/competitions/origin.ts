// What a game's thread is told of the season or the campaign that opened it.
import type { Host } from '../../host/host.ts';
import type { Match } from '../../store/records.ts';
import { buttonRows, type Screen } from '../components.ts';
import { Herald } from '../screens/campaign/herald.ts';
import { SeasonPresenter } from '../seasons/presenter.ts';
import { dueText } from '../words/phrases.ts';

export async function originScreen({ store }: Host, { origin, language }: Match): Promise<Screen> {
  const season = origin?.kind === 'season' ? await store.seasons.byId(origin.id) : undefined;
  if (season?.dueAt) {
    const { say, standingsButton } = new SeasonPresenter(season);
    return {
      lines: [say('thread', { channel: `<#${season.placeId}>`, due: dueText(season.dueAt) })],
      rows: buttonRows(standingsButton),
    };
  }
  const campaign = origin?.kind === 'campaign' ? await store.campaigns.byId(origin.id) : undefined;
  if (!campaign) return { lines: [] };
  const herald = new Herald(campaign, language);
  return {
    lines: [herald.say('thread', { channel: `<#${campaign.placeId}>` })],
    rows: buttonRows(herald.panelButton(herald.say('button.campaign'))),
  };
}
