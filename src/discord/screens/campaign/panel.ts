// A person's panel: what their band must do now, and the way to everything else.
import type { Item } from '../../../engine/settings.ts';
import { isCommitted, runs } from '../../../host/campaign/forces.ts';
import { ambushOf, awaitedIn, type Duty, dutyOf, marchOf, ratingOf, roomIn } from '../../../host/campaign/round.ts';
import { stageKey } from '../../../host/campaign/turns.ts';
import { isUnplaced } from '../../../host/club/tables.ts';
import type { Actor } from '../../../host/match/queries.ts';
import type { Campaign, Enrolment } from '../../../store/campaign-records.ts';
import type { Match } from '../../../store/records.ts';
import { bold, escapeText, lastLines } from '../../../text/escape.ts';
import {
  type Address,
  type Button,
  button,
  buttonRows,
  folded,
  LONGEST_MESSAGE,
  type Row,
  type Screen,
  select,
} from '../../components.ts';
import { phrases } from '../../words/phrases.ts';
import type { Herald } from './herald.ts';
import { ambushLine } from './news.ts';

/** The answer of a band that stays in camp, searches, fights alone or stays out. */
export const NONE = 'none';

const STANDINGS_SHOWN = 6;
const AMENDMENTS_SHOWN = 3;
/** Two rows of buttons, with the one that refuses them all. */
const CALLS_SHOWN = 9;

interface Task {
  readonly lines: readonly string[];
  readonly rows?: readonly Row[];
}

export interface Panel {
  readonly actor: Actor;
  readonly force?: Enrolment;
  /** That force's, if it is in one. */
  readonly battle?: Match;
  /** What can be enrolled, for someone who has no force. */
  readonly sources: readonly Item[];
  readonly notes?: readonly string[];
}

/** The one asked for, unless it has answered and another is awaited. */
export function forceInHand(
  campaign: Campaign,
  personId: string,
  id?: string,
  hasAnswered = false,
): Enrolment | undefined {
  const own = campaign.forces.filter(({ ownerId }) => ownerId === personId);
  const asked = own.find((force) => force.id === id);
  const awaited = awaitedIn(campaign).find((force) => own.includes(force));
  if (asked && !hasAnswered) return asked;
  return awaited ?? asked ?? own.find(({ matchId }) => matchId !== null) ?? own[0];
}

function orderAddress({ campaign }: Herald, { id }: Enrolment, kind: Duty['kind'], ...values: string[]): Address {
  return ['campaign-order', id, campaign.turn, kind, ...values];
}

function districtTask(herald: Herald, force: Enrolment): Task {
  const { say, campaign } = herald;
  const chosen = marchOf(campaign, force)?.chosen;
  const choice = (label: string, id: string | null): Button =>
    button(label, orderAddress(herald, force, 'district', id ?? NONE), id === chosen ? 'success' : 'plain');
  const district = chosen ? herald.district(chosen) : NONE;
  return {
    lines: [chosen === undefined ? say('todo.district') : say('todo.chosen', { district })],
    rows: buttonRows(
      ...(campaign.round?.districts ?? []).map((id) => choice(herald.district(id), id)),
      choice(say('button.camp'), null),
    ),
  };
}

function preyTask(herald: Herald, force: Enrolment, targets: readonly Enrolment[]): Task {
  const { say, campaign } = herald;
  const prey = marchOf(campaign, force)?.prey;
  const choice = (label: string, id: string | null): Button =>
    button(label, orderAddress(herald, force, 'prey', id ?? NONE), id === prey ? 'success' : 'plain');
  const hunts = targets.map((target) =>
    choice(say('button.prey', { name: target.name, rating: ratingOf(campaign, target) }), target.id),
  );
  const chosen = prey === null ? say('todo.searching') : say('todo.hunting', { prey: herald.force(prey) });
  return {
    lines: [prey === undefined ? say('todo.prey') : chosen],
    rows: buttonRows(...hunts, choice(say('button.search'), null)),
  };
}

function callTask(herald: Herald, force: Enrolment, { party, candidates }: Extract<Duty, { kind: 'call' }>): Task {
  const { say, campaign } = herald;
  const { ambush, side } = party;
  const facts = {
    side,
    target: herald.force(ambush.target),
    attackers: herald.forces(ambush.attackers),
    count: ambush.attackers.length,
    room: roomIn(campaign, party),
  };
  const options = candidates.map((each) => ({ label: `${each.name} (${ratingOf(campaign, each)})`, value: each.id }));
  return {
    lines: [say('todo.call', facts)],
    rows: [
      ...select(say('select.call'), orderAddress(herald, force, 'call'), options, options.length),
      ...buttonRows(button(say('button.alone'), orderAddress(herald, force, 'call', NONE))),
    ],
  };
}

function answerTask(herald: Herald, force: Enrolment, { parties }: Extract<Duty, { kind: 'answer' }>): Task {
  const { say } = herald;
  const joins = parties.slice(0, CALLS_SHOWN).map(({ ambush, side }) => {
    const label = say('button.join', { side, target: herald.forceName(ambush.target) });
    return button(label, orderAddress(herald, force, 'answer', ambush.target, side), 'success');
  });
  return {
    lines: [say('todo.answer')],
    rows: buttonRows(...joins, button(say('button.refuse'), orderAddress(herald, force, 'answer', NONE))),
  };
}

function dutyTask(herald: Herald, force: Enrolment, duty: Duty): Task {
  switch (duty.kind) {
    case 'district':
      return districtTask(herald, force);
    case 'prey':
      return preyTask(herald, force, duty.targets);
    case 'call':
      return callTask(herald, force, duty);
    case 'answer':
      return answerTask(herald, force, duty);
  }
}

function taskOf(herald: Herald, force: Enrolment, battle: Match | undefined): Task {
  const { say, campaign } = herald;
  const duty = dutyOf(campaign, force);
  if (duty) return dutyTask(herald, force, duty);
  if (battle && !isUnplaced(battle)) {
    return {
      lines: [say('todo.battle', { place: `<#${battle.placeId}>` })],
      rows: buttonRows(button(say('button.play'), ['play', battle.id], 'primary')),
    };
  }
  if (force.matchId !== null) return { lines: [say('todo.table')] };
  if (ratingOf(campaign, force) === 0) return { lines: [say('todo.destroyed')] };
  return { lines: campaign.round ? [say('todo.nothing')] : [] };
}

function isInCamp({ campaign }: Herald, force: Enrolment): boolean {
  return campaign.endedAt === null && force.matchId === null && !isCommitted(campaign, force);
}

function whereabouts(herald: Herald, force: Enrolment): string[] {
  const ambush = ambushOf(herald.campaign, force);
  const district = marchOf(herald.campaign, force)?.district;
  if (ambush) return [ambushLine(herald, ambush)];
  return district ? [herald.say('in-district', { district: herald.district(district) })] : [];
}

function forceTask(herald: Herald, force: Enrolment, battle: Match | undefined): Task {
  const { say, campaign, rules, language } = herald;
  const { lines, rows } = taskOf(herald, force, battle);
  const chore = isInCamp(herald, force) && rules.camp.chore(force, language);
  const others = awaitedIn(campaign).filter((other) => other.ownerId === force.ownerId && other !== force);
  return {
    lines: [
      `${bold(force.name)} · ${rules.camp.purse(force.content, language)}`,
      ...whereabouts(herald, force),
      ...(chore ? [say('todo.chore', { chore })] : []),
      ...lines.filter((line) => !chore || line !== say('todo.nothing')),
      ...others.slice(0, 1).map(({ name }) => say('todo.other', { name: escapeText(name) })),
    ],
    rows,
  };
}

export function enrolTask(herald: Herald, sources: readonly Item[], window?: string): Task {
  const { say, rules, language, campaign } = herald;
  const options = sources.map(({ id, name, content }) => ({
    label: name,
    value: id,
    hint: content ? rules.camp.purse(content, language) : undefined,
  }));
  return {
    lines: [say('todo.enrol')],
    rows: select(say('select.enrol'), ['campaign-enrol', campaign.id], folded(phrases.in(language), options, window)),
  };
}

function navigation(herald: Herald, { actor, force }: Panel): Row[] {
  const { say, campaign } = herald;
  const isLive = campaign.endedAt === null;
  return buttonRows(
    force && isInCamp(herald, force) && button(say('button.market'), ['camp', force.id]),
    force && button(say('button.card'), ['force', force.id]),
    button(say('standings'), ['campaign-standings', campaign.id]),
    force && isLive && button(say('button.enrol'), ['campaign-enrol', campaign.id]),
    isLive && runs(campaign, actor) && button(say('button.organise'), ['campaign-organise', campaign.id]),
  );
}

function musterTask(herald: Herald, actor: Actor): Task {
  const { say, campaign, stage } = herald;
  if (stage !== 'muster') return { lines: [] };
  const isOrganiser = runs(campaign, actor);
  const opening: Address = ['campaign-move-on', campaign.id, stageKey(campaign)];
  const isReady = isOrganiser && campaign.forces.length > 1;
  return {
    lines: [say('todo.muster', { isOrganiser })],
    rows: buttonRows(isReady && button(say('button.move-on', { stage }), opening, 'success')),
  };
}

export function panelScreen(herald: Herald, panel: Panel): Screen {
  const { say, campaign } = herald;
  const { actor, force, battle, sources, notes = [] } = panel;
  const own = force ? forceTask(herald, force, battle) : enrolTask(herald, sources);
  const tasks = campaign.endedAt === null ? [own, musterTask(herald, actor)] : [];
  const others = campaign.forces
    .filter((each) => each.ownerId === actor.personId && each !== force)
    .map(({ id, name }) => ({ label: name, value: id }));
  const lines = [
    ...notes,
    herald.title,
    ...herald.outlook,
    ...(tasks.length > 0 ? [''] : []),
    ...tasks.flatMap((task) => task.lines),
    '',
    ...herald.standings(STANDINGS_SHOWN),
  ];
  const amendments = (campaign.amendments ?? []).slice(-AMENDMENTS_SHOWN).map((each) => `-# ${herald.amendment(each)}`);
  return {
    lines: [...lines, ...lastLines(amendments, LONGEST_MESSAGE - lines.join('\n').length - 1)],
    rows: [
      ...tasks.flatMap((task) => task.rows ?? []),
      ...navigation(herald, panel),
      ...select(say('select.mine'), ['campaign', campaign.id], others),
      ...herald.cardSelect(),
    ],
  };
}
