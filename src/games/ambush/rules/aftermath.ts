// After the battle: injuries, experience, advances and exploration (AM-21 to AM-23).
import type { Seat } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { rollD6 } from '../../../tabletop/d6.ts';
import { MISSILE_WEAPONS } from './arms.ts';
import { seriousInjury } from './injuries.ts';
import { advancesDue, explore, rollAdvance, saleOf, underdogBonus } from './rewards.ts';
import { bandOf, isAttacker, type Model, type Play } from './state.ts';
import { ratingOf, type Warrior } from './warband.ts';

const MOST_HEROES = 6;

function experienceOf({ table }: Play, seat: Seat, warrior: Warrior, models: readonly Model[], won: boolean): number {
  const kills = warrior.rank === 'henchmen' ? 0 : sum(models.map((model) => model.kills));
  const foes = table.bands.filter((_, other) => isAttacker(table, other) !== isAttacker(table, seat));
  const underdog = table.underdog
    ? underdogBonus(Math.max(...foes.map(({ rating }) => rating)) - bandOf(table, seat).rating)
    : 0;
  return (
    1 + Number(won && warrior.rank === 'leader') + (table.experience === 'each' ? kills : Math.min(1, kills)) + underdog
  );
}

/** A henchman with talent leaves his group as a hero, if the band has room for one. */
function advance(play: Play, before: Warrior, earned: Warrior, room: boolean, piece: number): Warrior[] {
  let warrior = earned;
  const promoted: Warrior[] = [];
  for (let due = advancesDue(before, before.xp, earned.xp); due > 0 && warrior.count > 0; due--) {
    const gain = rollAdvance(
      play.dice,
      warrior,
      warrior.gear.some((item) => MISSILE_WEAPONS[item]),
      room && promoted.length === 0,
    );
    if (!gain) break;
    play.announce('advance', { piece, gain: gain === 'skill' || gain === 'talent' ? gain : 'stat', word: gain });
    if (gain === 'talent') {
      promoted.push({ ...warrior, rank: 'hero', count: 1, raised: [] });
      warrior = { ...warrior, count: warrior.count - 1 };
    } else if (gain === 'skill') warrior = { ...warrior, unmodelled: [...warrior.unmodelled, '+1 skill'] };
    else
      warrior = {
        ...warrior,
        profile: { ...warrior.profile, [gain]: warrior.profile[gain] + 1 },
        raised: warrior.rank === 'henchmen' ? [...warrior.raised, gain] : [],
      };
  }
  return [...(warrior.count > 0 ? [warrior] : []), ...promoted];
}

function settle(play: Play, seat: Seat, won: boolean): void {
  const { table, dice } = play;
  const band = bandOf(table, seat);
  const own = table.models.filter((model) => model.seat === seat);
  const isHero = ({ rank }: Warrior): boolean => rank !== 'henchmen';
  let { gold } = band.warband;
  let heroes = band.warband.warriors.filter(isHero).length;
  const warriors = band.warband.warriors.flatMap((before, index) => {
    const models = own.filter(({ warrior }) => warrior === index);
    const fallen = models.filter(({ state }) => state === 'out');
    const piece = models[0]?.tag;
    if (piece === undefined) return [{ ...before, absent: Math.max(0, before.absent - 1) }];
    let warrior: Warrior | null = before;
    if (!isHero(before)) {
      const lost = fallen.filter(() => dice.roll(6) <= 2);
      for (const { tag } of lost) play.announce('fate', { piece: tag, word: 'dead' });
      warrior = lost.length < before.count ? { ...before, count: before.count - lost.length } : null;
    } else if (fallen.length > 0) {
      const fate = seriousInjury(dice, before);
      for (const word of fate.injuries) play.announce('fate', { piece, word });
      [warrior, gold] = [fate.warrior, gold + fate.gold];
      if (!warrior) heroes -= 1;
    }
    if (!warrior) return [];
    const grown = advance(
      play,
      before,
      { ...warrior, xp: warrior.xp + experienceOf(play, seat, before, models, won) },
      heroes < MOST_HEROES,
      piece,
    );
    heroes += isHero(before) ? 0 : grown.filter(isHero).length;
    return grown;
  });
  if (won && !isAttacker(table, seat)) {
    const searchers = own.filter(
      (model) => model.state !== 'out' && isHero(band.warband.warriors[model.warrior] as Warrior),
    );
    const { kept, shards, place } = explore(rollD6(dice, searchers.length + 1));
    const income = saleOf(shards, sum(warriors.map(({ count }) => count)));
    gold += income;
    play.announce('explored', {
      seat,
      rolls: kept.join(' '),
      shards,
      gold: income,
      found: Number(place !== ''),
      word: place ? `place-${place}` : '',
    });
  }
  const [heir] = warriors.some(({ rank }) => rank === 'leader')
    ? []
    : best(warriors.filter(isHero), ({ profile, xp }) => profile.Ld * 100 + xp);
  band.after = {
    gold: Math.max(0, gold),
    warriors: warriors.map((warrior) => (warrior === heir ? { ...warrior, rank: 'leader' } : warrior)),
  };
  play.announce('rating', { seat, before: band.rating, after: ratingOf(band.after) });
}

/** A band that never came to the table is left as it was. */
export function aftermath(play: Play, winners: readonly Seat[]): void {
  const { table } = play;
  for (const [seat, { role, arrival }] of table.round > 0 ? table.bands.entries() : []) {
    if (role !== 'ally' || arrival !== null) settle(play, seat, winners.includes(seat));
  }
}
