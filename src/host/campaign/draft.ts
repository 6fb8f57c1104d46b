import type { Dice } from '../../engine/dice.ts';
import { ProvableDice } from '../../engine/proof.ts';
import type { Campaign } from '../../store/campaign-records.ts';
import type { Store } from '../../store/store.ts';
import type { CompetitionDraft } from '../competitions/change.ts';
import type { CampaignMessage, News } from './news.ts';

interface Message {
  readonly lane: string;
  readonly contents: CampaignMessage;
}

export class CampaignDraft implements CompetitionDraft {
  readonly messages: Message[] = [];
  private rolling: Dice | undefined;

  constructor(
    readonly campaign: Campaign,
    readonly now: number,
    private readonly newSecret: () => string,
  ) {}

  get competition(): Campaign {
    return this.campaign;
  }

  get dice(): Dice {
    const { campaign } = this;
    if (this.rolling) return this.rolling;
    campaign.secret ??= this.newSecret();
    campaign.rolled = (campaign.rolled ?? 0) + 1;
    this.rolling = new ProvableDice(campaign.secret, campaign.rolled, null);
    return this.rolling;
  }

  tell(news: News): void {
    const { id, turn, round } = this.campaign;
    const contents = { kind: 'campaign', campaignId: id, turn, stage: round?.stage, news } as const;
    // A copy, as the campaign may go on changing in the same transaction.
    this.messages.push({ lane: `campaign:${id}`, contents: structuredClone(contents) });
  }

  save({ campaigns }: Store): Promise<void> {
    return campaigns.commit(this.campaign, this.messages);
  }
}
