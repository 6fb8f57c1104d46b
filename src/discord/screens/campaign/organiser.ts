// What a campaign's organiser can do.
import { isTurnIdle, stageKey } from '../../../host/campaign/turns.ts';
import { button, buttonRows, type Screen, select } from '../../components.ts';
import { paceOptions } from '../setting-menus.ts';
import type { Herald } from './herald.ts';

export function moveOnLabel({ say, campaign, stage }: Herald): string {
  return campaign.round && isTurnIdle(campaign) ? say('button.skip') : say('button.move-on', { stage });
}

export function organiserScreen(herald: Herald, placeId: string): Screen {
  const { say, campaign, language } = herald;
  const { id } = campaign;
  const place = campaign.placeId ? `<#${campaign.placeId}>` : say('organise.here');
  return {
    lines: [herald.title, ...herald.outlook, say('organise.how', { place })],
    rows: [
      ...select(say('select.pace'), ['campaign-pace', id], paceOptions(language, campaign.pace)),
      ...buttonRows(
        herald.panelButton(),
        button(moveOnLabel(herald), ['campaign-move-on', id, stageKey(campaign)]),
        campaign.placeId !== placeId && button(say('button.move-here'), ['campaign-home', id]),
        button(say('button.end'), ['campaign-end', id], 'danger'),
      ),
    ],
  };
}
