// A band's trading between battles, one menu at a time.
import type { Menu } from '../../../games/campaign.ts';
import { fingerprintOf } from '../../../host/campaign/enrolment.ts';
import type { Enrolment } from '../../../store/campaign-records.ts';
import { bold, escapeText } from '../../../text/escape.ts';
import { type Address, button, buttonRows, folded, type Screen, select } from '../../components.ts';
import { phrases } from '../../words/phrases.ts';
import type { Herald } from './herald.ts';

export interface Stall {
  readonly force: Enrolment;
  /** The answers that led to the menu. */
  readonly path: readonly string[];
  readonly menu: Menu;
  readonly window?: string;
  readonly notes?: readonly string[];
}

export function marketScreen(herald: Herald, { force, path, menu, window, notes = [] }: Stall): Screen {
  const { say, rules, language } = herald;
  const addressOf = (answers: readonly string[]): Address => ['camp', force.id, fingerprintOf(force), ...answers];
  const chore = path.length === 0 && rules.camp.chore(force, language);
  const verbs = menu.options.map(({ label, value }, at) =>
    button(label, addressOf([value]), chore && at === 0 ? 'success' : 'plain'),
  );
  const choices =
    path.length === 0
      ? buttonRows(...verbs)
      : select(
          phrases.in(language)('picker.which'),
          addressOf(path),
          folded(phrases.in(language), menu.options, window),
        );
  return {
    lines: [
      ...notes,
      `${bold(force.name)} · ${rules.camp.purse(force.content, language)}`,
      escapeText(chore || menu.question),
    ],
    rows: [
      ...choices,
      ...buttonRows(
        path.length > 0 && button(say('button.back'), addressOf(path.slice(0, -1))),
        path.length > 1 && button(say('button.market'), addressOf([])),
        herald.panelButton(undefined, force.id),
      ),
    ],
  };
}
