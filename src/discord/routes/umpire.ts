// The umpire's hand: asking, objecting, and the referee's rulings.
import { AgainstTheRules, decline } from '../../host/declined.ts';
import { defer } from '../../host/match/deeds.ts';
import { eventsIn } from '../../host/match/queries.ts';
import { giveRuling, nameReferee } from '../../host/match/requests.ts';
import { ACCEPT, OBJECT, objectorsIn } from '../../host/match/trust.ts';
import type { Match } from '../../store/records.ts';
import { buttonRows } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { formButton } from '../held-forms.ts';
import { ruleButton } from '../screens/rules.ts';
import { settingsScreen } from '../screens/settings.ts';
import { objectionQuestion, requestForm, umpireWords } from '../screens/umpire.ts';
import { perform, showPanel } from './play.ts';

/** A request that is refused can be corrected, and need not be typed again. */
export async function askUmpire(exchange: Exchange, match: Match, text: string, why?: string): Promise<void> {
  const presenter = exchange.present(match);
  const args = { deed: 'ask', text, ...(why && { why: why.replace(/\s+/g, ' ') }) };
  try {
    const draft = await exchange.change(match.id, (each, actor) => defer(each, 'act', actor, { verb: 'umpire', args }));
    await showPanel(exchange, draft.match, { events: eventsIn(draft.entries, presenter.viewer) });
  } catch (error) {
    if (!(error instanceof AgainstTheRules)) throw error;
    const { refusal } = error;
    const label = umpireWords.in(exchange.language)('edit');
    await exchange.show({
      lines: [`⚠️ ${presenter.narrator().refusal(refusal)} (${refusal.rule})`],
      rows: buttonRows(
        formButton(label, exchange.interaction.id, requestForm(presenter, text, why)),
        ruleButton(match.game, refusal.rule),
      ),
    });
  }
}

export const umpireRoutes: Record<string, Route> = {
  async request(exchange, [matchId]) {
    const { answers } = exchange;
    await askUmpire(exchange, await exchange.match(matchId), answers.text('text') ?? '', answers.text('why'));
  },
  'let-stand': async (exchange, [matchId]) => perform(exchange, await exchange.match(matchId), ACCEPT),
  async object(exchange, [matchId, confirmed]) {
    const presenter = exchange.present(await exchange.match(matchId));
    const mayObject = objectorsIn(presenter.match).some((seat) => seat === presenter.viewer);
    // The rules say why not.
    if (confirmed === 'yes' || !mayObject) await perform(exchange, presenter.match, OBJECT);
    else await exchange.show(objectionQuestion(presenter));
  },
  async ruling(exchange, [matchId, request, answer]) {
    await exchange.change(matchId, (draft, actor) =>
      giveRuling(draft, actor, Number(request), answer === 'yes' ? 'yes' : 'no'),
    );
    await exchange.nod();
  },
  async referee(exchange, [matchId]) {
    const { interaction } = exchange;
    const user = interaction.isUserSelectMenu() ? interaction.users.first() : undefined;
    if (!user || user.bot) decline('referee');
    const { match } = await exchange.change(matchId, (draft, actor) => nameReferee(draft, actor, user.id));
    await exchange.show(settingsScreen(exchange.present(match)));
  },
};
