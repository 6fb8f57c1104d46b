// A band's card and history, and the campaign's standings.
import { must } from '../../../engine/lists.ts';
import { moduleOf } from '../../../games/index.ts';
import { fingerprintOf } from '../../../host/campaign/enrolment.ts';
import { itemOf, mayAmend } from '../../../host/campaign/forces.ts';
import { ratingOf } from '../../../host/campaign/round.ts';
import { pointsOf, standingsOf } from '../../../host/campaign/standings.ts';
import type { Actor } from '../../../host/match/queries.ts';
import type { Battle, Campaign, Enrolment } from '../../../store/campaign-records.ts';
import { bold, clip, escapeText, paginate } from '../../../text/escape.ts';
import { button, buttonRows, LONGEST_MESSAGE, pageButtons, type Screen, select } from '../../components.ts';
import { Herald, mention } from './herald.ts';

const TARGETS_SHOWN = 5;

function battleLine(herald: Herald, battle: Battle): string {
  const { turn, won, before, after, foes, district, placeId } = battle;
  return herald.say('card.battle', {
    turn,
    won,
    before,
    after,
    points: pointsOf(battle),
    role: battle.target ? 'target' : (battle.side ?? 'attack'),
    foes: foes ? `**${herald.list(foes.map(escapeText))}**` : 'none',
    district: district ? herald.district(district) : 'none',
    place: placeId ? `<#${placeId}>` : 'none',
  });
}

/** The latest first. */
function historyOf(herald: Herald, { history, searches = [] }: Enrolment): string[] {
  const { say, rules, language } = herald;
  const entries = [
    ...searches.map(({ turn, district, events }) => ({
      turn,
      line: `🔦 ${say('card.search', { turn, district: herald.district(district), haul: rules.camp.haul(events, language) })}`,
    })),
    ...history.map((battle) => ({ turn: battle.turn, line: `⚔️ ${battleLine(herald, battle)}` })),
  ];
  const lines = entries.sort((a, b) => a.turn - b.turn).map(({ line }) => line);
  return lines.length > 0 ? lines.reverse() : [say('card.new')];
}

/** Whom it may go for, and one example of each reason why not. */
function prospectsOf(herald: Herald, force: Enrolment): string[] {
  const { campaign, rules, say, language } = herald;
  const cover = moduleOf(campaign.game).cover(language);
  const item = itemOf(campaign, force);
  const verdicts = campaign.forces
    .filter((target) => target !== force)
    .sort((a, b) => ratingOf(campaign, b) - ratingOf(campaign, a))
    .map((target) => ({ target, refusal: rules.objection(item, itemOf(campaign, target)) }));
  const open = verdicts.filter(({ refusal }) => !refusal).map(({ target }) => bold(target.name));
  const more = open.length > TARGETS_SHOWN ? [say('and-more', { count: open.length - TARGETS_SHOWN })] : [];
  const refusals = verdicts
    .flatMap(({ refusal }) => refusal ?? [])
    .filter(({ rule }, at, all) => all.findIndex((other) => other.rule === rule) === at);
  return [
    say('card.targets', { count: open.length, names: herald.list([...open.slice(0, TARGETS_SHOWN), ...more]) }),
    ...refusals.map((refusal) => `-# ${escapeText(cover.objection?.(refusal) ?? '')} (${refusal.rule})`),
  ];
}

export function cardScreen(herald: Herald, force: Enrolment, actor: Actor, page = 0): Screen {
  const { say, campaign, rules, language } = herald;
  const { id, name, ownerId, content } = force;
  const { place, points } = must(
    standingsOf(campaign).find((standing) => standing.force === force),
    'standing',
  );
  const isLive = campaign.endedAt === null;
  const head = [
    say('card.title', { name: escapeText(name), owner: mention(ownerId), place, points }),
    rules.camp.purse(content, language),
    ...(isLive ? prospectsOf(herald, force) : []),
    '',
  ];
  // It leaves room for a note above.
  const pages = paginate(historyOf(herald, force), LONGEST_MESSAGE - head.join('\n').length - 200);
  const shown = Math.min(page, pages.length - 1);
  const isTheirs = mayAmend(campaign, force, actor);
  const copy = force.copies?.at(-1);
  return {
    lines: [...head, pages[shown] ?? ''],
    rows: [
      ...buttonRows(
        herald.panelButton(undefined, id),
        button(say(isTheirs ? 'button.correct' : 'button.warriors'), ['force-review', id, 0]),
        ...pageButtons(['force', id], shown, pages.length),
      ),
      ...buttonRows(
        isTheirs && button(say('button.market'), ['camp', id]),
        isTheirs &&
          copy !== undefined &&
          button(say('button.revert', { rating: rules.rating(copy) }), ['revert', id, fingerprintOf(force)]),
        isTheirs && button(say('button.withdraw'), ['campaign-withdraw', id]),
      ),
      ...herald.cardSelect(),
    ],
  };
}

export function standingsScreen(herald: Herald, others: readonly Campaign[], page = 0): Screen {
  const { say, campaign, language } = herald;
  const head = [herald.title, say('standings.rule')];
  const pages = paginate(herald.standings(), LONGEST_MESSAGE - head.join('\n').length - 1);
  const shown = Math.min(page, pages.length - 1);
  const options = others.map((other) => ({ label: clip(new Herald(other, language).name, 100), value: other.id }));
  return {
    lines: [...head, pages[shown] ?? ''],
    rows: [
      ...buttonRows(herald.panelButton(), ...pageButtons(['campaign-standings', campaign.id], shown, pages.length)),
      ...herald.cardSelect(),
      ...select(say('select.other'), ['campaign'], options),
    ],
  };
}
