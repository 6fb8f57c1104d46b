// Events, told as a few lines.
import type { Seat } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import { emblemOf } from '../../../picture/emblems.ts';
import { changesOf, type Event, type EventOf } from '../rules/events.ts';
import { cutOffFacts } from './aims.ts';
import { tellEnding } from './ending.ts';
import type { Speaker } from './speaker.ts';

const IN_BATTLE: readonly Event['type'][] = ['roll', 'losses', 'pledged', 'sides', 'wish'];

function totals<Key>(pairs: readonly (readonly [Key, number])[]): [Key, number][] {
  const added = new Map<Key, number>();
  for (const [key, count] of pairs) added.set(key, (added.get(key) ?? 0) + count);
  return [...added].filter(([, count]) => count !== 0);
}

/** Events that are told together: a run of placements or withdrawals, or a battle. */
function episodes(events: readonly Event[]): Event[][] {
  const found: Event[][] = [];
  for (const event of events) {
    const last = found.at(-1);
    const opening = last?.[0]?.type;
    const continues =
      opening === 'placed' || opening === 'withdrawn'
        ? event.type === opening
        : (opening === 'attack' || opening === 'roll') && IN_BATTLE.includes(event.type);
    if (continues) last?.push(event);
    else found.push([event]);
  }
  return found;
}

/** `founder` is given for the placements of AS-5 by lot: that first Government chose its own. */
function tellPlacements(speaker: Speaker, events: readonly Event[], founder?: Seat): string[] {
  const changes = events.flatMap(changesOf);
  return totals(changes.map(({ seat, by }) => [seat, by])).map(([seat, count]) => {
    const player = speaker.player(seat);
    if (count < 0) return speaker.say('story.withdrawn', { player, count: -count });
    const places = totals(changes.filter((change) => change.seat === seat).map(({ territory, by }) => [territory, by]))
      .sort(([, a], [, b]) => b - a)
      .map(([territory, by]) => `${speaker.territory(territory)}${by > 1 ? ` ×${by}` : ''}`);
    const shown = places.length > 7 ? [...places.slice(0, 6), '…'] : places;
    const phrase = founder === undefined || founder === seat ? 'story.placed' : 'story.dealt';
    return speaker.say(phrase, { player, count, places: shown.join(', ') }).replace('….', '…');
  });
}

function lossesIn(events: readonly Event[]): string {
  const lost = totals<Seat>(events.flatMap(changesOf).map(({ seat, by }) => [seat, -by]));
  return lost.map(([seat, count]) => `${emblemOf(seat).emoji}−${count}`).join(' ') || '…';
}

function tellAttack(speaker: Speaker, event: EventOf<'attack' | 'roll'>): string {
  return speaker.say(event.from === event.to ? 'story.attack-inside' : 'story.attack', {
    player: speaker.player(event.seat),
    from: speaker.territory(event.from),
    to: speaker.territory(event.to),
    coupDePoing: event.type === 'attack' && event.coupDePoing,
  });
}

function tellRolls(speaker: Speaker, events: readonly Event[]): string[] {
  return events.flatMap((event, at) => {
    if (event.type !== 'roll') return tellEvent(speaker, event);
    const next = events.findIndex((later, index) => index > at && later.type === 'roll');
    const losses = lossesIn(events.slice(at, next < 0 ? undefined : next));
    return speaker.say('story.roll', { attack: event.attack.join(' '), defence: event.defence.join(' '), losses });
  });
}

function tellBattle(
  speaker: Speaker,
  opening: EventOf<'attack' | 'roll'>,
  events: Event[],
  everyRoll: boolean,
): string[] {
  const attack = tellAttack(speaker, opening);
  const rolls = events.filter(({ type }) => type === 'roll').length;
  const summary = speaker.say('story.battle', { attack, rolls, losses: lossesIn(events) });
  const told = events.filter(({ type }) => type !== 'pledged');
  if (everyRoll || rolls === 0) return [`${attack}.`, ...tellRolls(speaker, told)];
  // Defenders who stood apart become allies when they are fought all at once.
  const sides = told.findLast(({ type }) => type === 'sides');
  const lasting = told.filter((event) => event.type !== 'sides' || event === sides);
  return [summary, ...new Set(lasting.flatMap((event) => tellEvent(speaker, event)))];
}

function tellEvent(speaker: Speaker, event: Event): string[] {
  const { say } = speaker;
  const facts = {
    ...('seat' in event && { player: speaker.player(event.seat) }),
    ...('successor' in event && { successor: speaker.player(event.successor) }),
    ...('from' in event && { from: speaker.territory(event.from) }),
    ...('to' in event && { to: speaker.territory(event.to) }),
    ...('territory' in event && { territory: speaker.territory(event.territory) }),
    ...('count' in event && { count: event.count }),
    ...('how' in event && { how: event.how }),
  };
  switch (event.type) {
    case 'voted':
    case 'wishes-in':
    case 'ended':
    case 'attack':
    case 'roll':
      return [];
    case 'placed':
    case 'withdrawn':
      return tellPlacements(speaker, [event]);
    case 'ballot':
      return [say('story.ballot', { candidate: speaker.player(event.candidate) })];
    case 'tally': {
      const votes = event.votes.flatMap((count, seat) => (count > 0 ? `${speaker.player(seat)} ${count}` : []));
      return [say('story.tally', { runOff: event.runOff, votes: votes.join(', ') })];
    }
    case 'run-off':
      return [say('story.run-off', { finalists: speaker.players(event.finalists), byLot: event.byLot })];
    case 'stranded':
      return [
        say('story.stranded', { territories: speaker.list(event.territories.map((id) => speaker.territory(id))) }),
      ];
    case 'turn':
      return [say('story.turn', { ...facts, income: event.income })];
    case 'traded':
      return [say('story.traded', { ...facts, set: say(`set.${event.set}`).toLowerCase() })];
    case 'wish':
      return [say('story.wish', { count: event.with.length, players: speaker.players(event.with) })];
    case 'sides':
      if (sum(event.sides.map((side) => side.length - 1)) === 0) return [say('story.apart', facts)];
      return event.sides
        .filter((side) => side.length > 1)
        .map((side) => say('story.allied', { ...facts, players: speaker.players(side) }));
    case 'losses':
      return event.disagreed ? [say('story.disagreed')] : [];
    case 'cards':
      return [say('story.cards', { cards: speaker.cards(event.cards) })];
    case 'cut-off':
      return [say('story.cut-off', { ...facts, ...cutOffFacts(speaker, event.territories, event.victories) })];
    case 'weary':
      return [say('story.weary', { order: event.order, secession: event.secession })];
    case 'over':
      return [tellEnding(speaker, event)];
    default:
      return [say(`story.${event.type}`, facts)];
  }
}

export function tellStory(speaker: Speaker, events: readonly Event[], everyRoll: boolean): string[] {
  const { rules, government } = speaker.view;
  return episodes(events).flatMap((episode, at, all) => {
    const [next] = all[at + 1] ?? [];
    const dealt = rules.placement === 'random' && next?.type === 'turn' && next.round === 1 && next.seat === government;
    const [opening] = episode;
    if (!opening) return [];
    if (opening.type === 'placed' || opening.type === 'withdrawn')
      return tellPlacements(speaker, episode, dealt ? next.seat : undefined);
    if (opening.type === 'attack' || opening.type === 'roll') return tellBattle(speaker, opening, episode, everyRoll);
    if (opening.type === 'losses') return [...tellEvent(speaker, opening), `🎲 ${lossesIn(episode)}`];
    return tellEvent(speaker, opening);
  });
}
