// What a move of ASSYMETRISK is worth, as the player's chance of winning after it, and why.
import { type Appraisal, chanceOfWinning, type Reason, UNADVISED } from '../../../engine/coach.ts';
import type { Action, Args, Decision, Seat } from '../../../engine/decision.ts';
import { best, sum } from '../../../engine/lists.ts';
import { type Odds, oddsOf } from '../odds.ts';
import { exitsOf, neighboursOf, type Territory } from '../rules/board.ts';
import { garrison, occupants, regimentsOf, rivalRegiments, sideFrom } from '../rules/position.ts';
import { yetToPlay } from '../rules/round.ts';
import { type Goal, goalsOf } from '../rules/victory.ts';
import type { View } from '../rules/view.ts';
import { endings, WEIGHTS } from './endings.ts';
import { reasons } from './reasons.ts';

/** Larger battles are weighed at this scale. */
const LARGEST_WEIGHED = 40;
/** A Government that leaves the player this much less chance than another would has nothing to be said for it. */
const WORSE_REGIME = 0.05;
const DRASTIC = ['recall', 'resign', 'convert'];

function oddsAgainst(attackers: number, defenders: number): Odds {
  const scale = Math.max(1, attackers / LARGEST_WEIGHED, defenders / LARGEST_WEIGHED);
  const odds = oddsOf({ attackers: Math.ceil(attackers / scale), defenders: [Math.ceil(defenders / scale)] });
  return { ...odds, attackerLosses: odds.attackerLosses * scale };
}

function withRegiments(view: View, seat: Seat, id: Territory, by: number): View {
  const counts = garrison(view, id).with(seat, regimentsOf(view, seat, id) + by);
  return { ...view, regiments: { ...view.regiments, [id]: counts } };
}

function marched(view: View, seat: Seat, from: Territory, to: Territory, count: number): View {
  return withRegiments(withRegiments(view, seat, from, -count), seat, to, count);
}

function cleared(view: View, seat: Seat, id: Territory): View {
  const counts = garrison(view, id).map((count, other) => (other === seat ? count : 0));
  return { ...view, regiments: { ...view.regiments, [id]: counts } };
}

function progressTo({ victory, has, needs }: Goal): Args {
  return { gain: victory, has: Math.min(has, needs), needs };
}

class Appraiser {
  constructor(
    private readonly view: View,
    private readonly seat: Seat,
  ) {}

  chanceIn(view: View, seat = this.seat): number {
    return chanceOfWinning(endings(view), WEIGHTS, seat);
  }

  /** What a position changes: a rival's secession that it breaks, or else the player's own nearest victory that it brings nearer. */
  gainIn(after: View, id: Territory): Args {
    const { view, seat } = this;
    const secession = (position: View, rival: Seat): number => {
      const goal = goalsOf(position, rival).find(({ victory }) => victory === 'secession');
      return goal ? goal.needs - goal.has : Infinity;
    };
    const [rival] = occupants(view, id).filter(
      (other) => other !== seat && secession(view, other) <= 1 && secession(after, other) > secession(view, other),
    );
    if (rival !== undefined) return { gain: 'stop', player: rival };
    const before = goalsOf(view, seat);
    const nearer = goalsOf(after, seat).filter(({ has }, at) => has > (before[at]?.has ?? 0));
    const [goal] = best(nearer, ({ has, needs }) => has / needs);
    return goal ? progressTo(goal) : { gain: 'none' };
  }

  attack(from: Territory, to: Territory, view = this.view): Appraisal & { odds: Odds } {
    const { seat } = this;
    const attackers = regimentsOf(view, seat, from) - 1;
    const defenders = rivalRegiments(view, seat, to);
    const odds = oddsAgainst(attackers, defenders);
    const lost = Math.max(0, Math.min(attackers - 1, Math.round(odds.attackerLosses)));
    const movingIn = Math.max(1, Math.ceil((attackers - lost) / 2));
    const won = marched(cleared(withRegiments(view, seat, from, -lost), seat, to), seat, from, to, movingIn);
    const beaten = withRegiments(view, seat, from, -attackers);
    const clearing = odds.wipeOut * this.chanceIn(won) + (1 - odds.wipeOut) * this.chanceIn(beaten);
    const facts = { to, chance: odds.wipeOut, ...this.gainIn(won, to) };
    if (defenders === 0) return { odds, worth: clearing, reason: { why: 'enter', facts } };
    const mayInfiltrate = from !== to && regimentsOf(view, seat, to) === 0;
    const inside = marched(view, seat, from, to, 1);
    const slipping = mayInfiltrate
      ? odds.infiltration * this.chanceIn(inside) + (1 - odds.infiltration) * this.chanceIn(beaten)
      : 0;
    if (clearing >= slipping || odds.wipeOut > 0.6) return { odds, worth: clearing, reason: { why: 'clear', facts } };
    const reason = { why: 'slip', facts: { to, chance: odds.infiltration, ...this.gainIn(inside, to) } };
    return { odds, worth: slipping, reason };
  }

  /** The rival regiments in a territory and around it. */
  menaceTo(id: Territory): number {
    const { view, seat } = this;
    return sum([id, ...neighboursOf(view.board, id)].map((each) => rivalRegiments(view, seat, each)));
  }

  holding(after: View, to: Territory): Appraisal {
    const facts = {
      to,
      count: regimentsOf(after, this.seat, to),
      rivals: this.menaceTo(to),
      ...this.gainIn(after, to),
    };
    // Where chances cannot tell two places apart, regiments are of more use facing the enemy.
    return { worth: this.chanceIn(after) + Math.min(facts.count, facts.rivals) / 1e5, reason: { why: 'hold', facts } };
  }

  reinforce(to: Territory, count: number): Appraisal {
    const { view, seat } = this;
    const after = withRegiments(view, seat, to, count);
    const held = this.holding(after, to);
    const targets = [to, ...exitsOf(view.board, to)].filter((id) => rivalRegiments(view, seat, id) > 0);
    const [opened] = best(
      targets.map((id) => ({ id, ...this.attack(to, id, after) })),
      (attack) => attack.worth,
    );
    if (!opened || opened.worth <= held.worth || held.reason?.facts?.gain !== 'none') return held;
    const before = oddsAgainst(regimentsOf(view, seat, to) - 1, rivalRegiments(view, seat, opened.id)).wipeOut;
    if (opened.odds.wipeOut - before < 0.01) return { ...held, worth: opened.worth };
    const facts = { ...opened.reason?.facts, to: opened.id, before, chance: opened.odds.wipeOut };
    return { worth: opened.worth, reason: { why: 'mass', facts } };
  }

  march(from: Territory, to: Territory, count: number): Appraisal {
    return this.holding(marched(this.view, this.seat, from, to, count), to);
  }

  /** The weaker a rival, the less it costs to hand them the turn. */
  next(player: Seat): Appraisal {
    const { view } = this;
    const chance = this.chanceIn(view, player);
    const [rival = player] = best(yetToPlay(view), (seat) => this.chanceIn(view, seat));
    const why = rival === player ? 'next.strongest' : 'next.weaker';
    return { worth: -chance, reason: { why, facts: { player, rival, chance } } };
  }

  engage(to: Territory, against: string): Appraisal {
    const { view, seat } = this;
    if (against === 'all') return { worth: -rivalRegiments(view, seat, to), reason: { why: 'engage.all' } };
    const count = sum(sideFrom(against).map((foe) => regimentsOf(view, foe, to)));
    return { worth: -count, reason: { why: 'engage', facts: { count } } };
  }

  capital(to: Territory): Appraisal {
    const count = neighboursOf(this.view.board, to).length;
    return { worth: -count, reason: { why: 'capital', facts: { to, count } } };
  }

  vote(player: Seat): Appraisal {
    const { view, seat } = this;
    if (view.round === 0) return { worth: 0, reason: { why: player === seat ? 'govern' : 'rebel' } };
    const chanceUnder = (government: Seat): number => this.chanceIn({ ...view, government });
    const chance = chanceUnder(player);
    const candidates = view.phase.name === 'election' ? view.phase.candidates : [];
    if (candidates.some((other) => chanceUnder(other) > chance + WORSE_REGIME)) return { worth: UNADVISED };
    return { worth: chance, reason: { why: 'regime', facts: { player, chance } } };
  }
}

function standingReason(view: View, { kind, seat }: Decision, { verb, args }: Action): Reason | undefined {
  const reached = verb === 'done' && kind === 'combat' && goalsOf(view, seat).find(({ has, needs }) => has >= needs);
  if (reached) return { why: 'keep', facts: progressTo(reached) };
  if (verb === 'done' && kind === 'politics' && seat !== view.government) return { why: 'last' };
  const why = [`${verb}.${args.answer ?? args.with ?? args.dice}`, `${verb}.${kind}`, verb].find((key) =>
    reasons.has(key),
  );
  return why === undefined ? undefined : { why };
}

export function appraise(view: View, decision: Decision, action: Action): Appraisal {
  const appraiser = new Appraiser(view, decision.seat);
  const { verb, args } = action;
  const { phase } = view;
  const from = String(args.from);
  const to = String(args.to);
  const count = Number(args.count);
  const battle = view.turn?.battle;
  if (verb === 'reinforce') return appraiser.reinforce(to, count);
  if (verb === 'attack') return appraiser.attack(from, to);
  if (verb === 'move') return appraiser.march(from, to, count);
  if (verb === 'roll' && battle) return appraiser.attack(battle.from, battle.to);
  if (verb === 'infiltrate' && battle) return appraiser.march(battle.from, battle.to, count);
  if (verb === 'advance' && phase.name === 'advance') return appraiser.march(phase.from, phase.to, count);
  if (verb === 'next') return appraiser.next(Number(args.player));
  if (verb === 'engage' && battle) return appraiser.engage(battle.to, String(args.against));
  if (verb === 'capital') return appraiser.capital(String(args.territory));
  if (verb === 'vote' || verb === 'appoint') return appraiser.vote(Number(args.player));
  const reason = standingReason(view, decision, action);
  if (DRASTIC.includes(verb) || (verb === 'place' && count > 1)) return { worth: UNADVISED, reason };
  return { worth: phase.name === 'combat' ? appraiser.chanceIn(view) : -1, reason };
}
