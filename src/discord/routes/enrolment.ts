// Entering a campaign. Whatever replaces or withdraws a force asks first, hands back its sheet, and is told to the organiser.

import { must } from '../../engine/lists.ts';
import type { Item } from '../../engine/settings.ts';
import {
  enrol,
  fingerprintOf,
  ownForce,
  replaceRoster,
  requireUnchanged,
  restoreRoster,
  withdraw,
} from '../../host/campaign/enrolment.ts';
import { rulesOf } from '../../host/campaign/forces.ts';
import { findForce } from '../../host/campaign/round.ts';
import type { Keeper } from '../../host/club/corrections.ts';
import { isErased } from '../../host/match/queries.ts';
import type { Amendment, Campaign, Enrolment } from '../../store/campaign-records.ts';
import { clip, escapeText, plainText } from '../../text/escape.ts';
import { fold } from '../../text/names.ts';
import { amendCampaign, campaignWith, forceWith, sourcesFor, withContent } from '../campaigns.ts';
import { type Attachment, buttonRows, isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { cardScreen } from '../screens/campaign/card.ts';
import { Herald } from '../screens/campaign/herald.ts';
import { enrolTask } from '../screens/campaign/panel.ts';
import { askFirst } from './ask-first.ts';
import { panelFor } from './campaign.ts';

const LONGEST_NAME = 40;

export function tidyName(text: string | undefined): string | undefined {
  const name = plainText(text ?? '').replace(/\s+/g, ' ');
  return clip(name.trim(), LONGEST_NAME) || undefined;
}

export function sheetOf(campaign: Campaign, { name, content }: Pick<Enrolment, 'name' | 'content'>): Attachment {
  const stem = fold(name).replace(/\W/g, '') || 'band';
  return { name: `${stem}.csv`, data: Buffer.from(rulesOf(campaign).sheet(content)) };
}

function announceAmendment(exchange: Exchange, campaign: Campaign, amendment: Amendment): Promise<void> {
  const { organiserId } = campaign;
  const isNews = organiserId !== exchange.actor.personId && !isErased(organiserId);
  const line = `📜 ${new Herald(campaign, exchange.language).amendment(amendment)}`;
  return isNews ? exchange.announce(`${line} · <@${organiserId}>`, [organiserId]) : exchange.announce(line);
}

/** Shows the campaign as the work leaves it. An amendment is announced, and comes with the force as it was. */
async function amend(
  exchange: Exchange,
  campaign: Campaign,
  work: (campaign: Campaign) => Amendment | undefined,
  forceId?: string,
): Promise<void> {
  let amendment: Amendment | undefined;
  let files: Attachment[] = [];
  const changed = await amendCampaign(exchange, campaign, (draft) => {
    files = draft.campaign.forces.filter(({ id }) => id === forceId).map((force) => sheetOf(campaign, force));
    amendment = work(draft.campaign);
  });
  const herald = new Herald(changed, exchange.language);
  const force = findForce(changed, forceId);
  const screen = force
    ? cardScreen(herald, force, exchange.actor)
    : await panelFor(exchange, changed, { forceId: changed.forces.at(-1)?.id });
  const note = amendment ? [herald.say('kept', { type: amendment.type })] : [];
  await exchange.show({ ...screen, lines: [...note, ...screen.lines], files });
  if (amendment) await announceAmendment(exchange, changed, amendment);
}

/** A correction is an amendment like any other: it keeps a copy, and the organiser is told. */
export function campaignKeeper(exchange: Exchange, campaign: Campaign, id: string): Keeper {
  const fingerprint = fingerprintOf(ownForce(campaign, exchange.actor, id));
  return async (content) => {
    const changed = await amendCampaign(exchange, campaign, (draft) => {
      requireUnchanged(draft.campaign, id, fingerprint);
      replaceRoster(draft.campaign, exchange.actor, id, content, 'corrected');
    });
    exchange.afterwards = () => announceAmendment(exchange, changed, must(changed.amendments?.at(-1), 'amendment'));
  };
}

export function enrolForce(
  exchange: Exchange,
  campaign: Campaign,
  source: Item,
  name: string,
  ownerId?: string,
): Promise<void> {
  return amend(exchange, campaign, (present) => enrol(present, exchange.actor, source, name, ownerId));
}

export function offerUpdate(exchange: Exchange, campaign: Campaign, forceId: string, source: Item): Promise<void> {
  const { say, rules } = new Herald(campaign, exchange.language);
  const force = ownForce(campaign, exchange.actor, forceId);
  const question = say('question.update', {
    name: escapeText(force.name),
    source: escapeText(source.name),
    before: rules.rating(force.content),
    after: rules.rating(source.content),
  });
  return askFirst(exchange, question, say('button.update'), ['update', force.id, fingerprintOf(force), source.id]);
}

export function offerWithdrawal(exchange: Exchange, campaign: Campaign, forceId: string): Promise<void> {
  const { say } = new Herald(campaign, exchange.language);
  const { id, name } = ownForce(campaign, exchange.actor, forceId);
  return askFirst(exchange, say('question.withdraw', { name: escapeText(name) }), say('button.withdraw'), [
    'withdraw',
    id,
  ]);
}

/** A menu has no room for a name, so a band whose own is taken is known by its owner too. */
function freeName({ forces }: Campaign, name: string, owner: string): string {
  const stem = clip(name, LONGEST_NAME - 16);
  const names = [clip(name, LONGEST_NAME), `${stem} (${clip(owner, 13)})`, `${stem} ${forces.length + 1}`];
  return names.find((each) => forces.every((force) => fold(force.name) !== fold(each))) ?? name;
}

export const enrolmentRoutes: Record<string, Route> = {
  async 'campaign-enrol'(exchange, [id, chosen]) {
    const campaign = await campaignWith(exchange, id);
    const sources = await sourcesFor(exchange, campaign);
    if (chosen === undefined || isWindow(chosen)) {
      const herald = new Herald(campaign, exchange.language);
      const { lines, rows = [] } = enrolTask(herald, sources, chosen);
      return exchange.show({ lines, rows: [...rows, ...buttonRows(herald.panelButton())] });
    }
    const source = await withContent(
      exchange,
      sources.find((item) => item.id === chosen),
    );
    await enrolForce(exchange, campaign, source, freeName(campaign, source.name, exchange.actor.name));
  },
  async update(exchange, [id = '', fingerprint, sourceId]) {
    const { campaign } = await forceWith(exchange, id);
    const source = (await sourcesFor(exchange, campaign)).find((item) => item.id === sourceId);
    const { content } = await withContent(exchange, source);
    const update = (present: Campaign): Amendment => {
      requireUnchanged(present, id, fingerprint);
      return replaceRoster(present, exchange.actor, id, content);
    };
    await amend(exchange, campaign, update, id);
  },
  async revert(exchange, [id = '', fingerprint]) {
    const revert = (present: Campaign): Amendment => {
      requireUnchanged(present, id, fingerprint);
      return restoreRoster(present, exchange.actor, id);
    };
    await amend(exchange, (await forceWith(exchange, id)).campaign, revert, id);
  },
  'campaign-withdraw': async (exchange, [id = '']) =>
    offerWithdrawal(exchange, (await forceWith(exchange, id)).campaign, id),
  async withdraw(exchange, [id = '']) {
    const { campaign } = await forceWith(exchange, id);
    await amend(exchange, campaign, (present) => withdraw(present, exchange.actor, id), id);
  },
};
