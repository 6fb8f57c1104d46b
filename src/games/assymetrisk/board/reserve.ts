// Regiments placed by tapping. They make a plan, so that taps are instant and a wrong one costs nothing.
import { action, type Decision } from '../../../engine/decision.ts';
import { sum } from '../../../engine/lists.ts';
import type { Desk, Tool } from '../../../picture/board.ts';
import type { Trace } from '../orders/trace.ts';
import type { Territory } from '../rules/board.ts';
import type { Event } from '../rules/events.ts';
import { regimentsOf } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { unwished, type View } from '../rules/view.ts';
import { words } from './words.ts';

const PLACING = ['reinforce', 'place'];
const HANDFULS = [1, 5, Infinity, -1];

function signed(count: number): string {
  return count > 0 ? `+${count}` : `−${-count}`;
}

export class Reserve {
  /** How many a tap adds. */
  private handful = 1;

  constructor(private readonly desk: Desk<View, Event>) {}

  /** The verb that places, while there is a reserve to share out. */
  get verb(): string | undefined {
    return this.desk.now.decision?.offers.find(({ verb }) => PLACING.includes(verb))?.verb;
  }

  get left(): number {
    const { view, decision } = this.desk.now;
    const { phase } = view;
    const share = phase.name === 'placement' && decision ? unwished(phase, decision.seat) : 0;
    return ('reserve' in phase ? phase.reserve : share) - sum([...this.planned().values()]);
  }

  reset(): void {
    this.handful = 1;
  }

  /** With the wishes that the player has made already, which no map shows until the deal. */
  traces(): Trace[] {
    const { view } = this.desk.now;
    const { viewer: seat, phase } = view;
    if (seat === 'spectator') return [];
    const counts = this.planned();
    for (const to of phase.name === 'placement' ? phase.wished : []) counts.set(to, (counts.get(to) ?? 0) + 1);
    return [...counts].map(([to, count]) => ({
      kind: 'place',
      seat,
      to,
      count,
      total: regimentsOf(view, seat, to) + count,
    }));
  }

  tap(decision: Decision, verb: string, to: Territory, isAll: boolean): void {
    const { desk, left } = this;
    const say = words.in(desk.scene.language);
    const planned = this.planned().get(to) ?? 0;
    const room = verb === 'reinforce' ? roomIn(desk.now.view, decision.seat, to) : Infinity;
    const count = Math.max(0, Math.min(planned + (isAll ? Infinity : this.handful), planned + left, room));
    // Where a tap can add nothing, the rules say why one more would be too many.
    const tried = Math.max(1, count === planned && left > 0 ? count + 1 : count);
    const refusal = this.handful > 0 ? desk.now.check(action(verb, { to, count: tried })) : undefined;
    if (refusal) {
      desk.say({ text: desk.now.narrator.refusal(refusal), isRefusal: true });
    } else if (count === planned) {
      desk.say({ text: say(this.handful > 0 ? 'none-left' : 'none-here'), isRefusal: true });
    } else {
      const others = desk.plan.filter((order) => order.verb !== verb || order.args.to !== to);
      desk.begin(undefined);
      desk.write(count > 0 ? [...others, action(verb, { to, count })] : others);
      if (desk.plan.length === 0) this.reset();
    }
  }

  tools(): Tool[] {
    const say = words.in(this.desk.scene.language);
    const { left } = this;
    const isUseful = (handful: number): boolean =>
      handful === this.handful || (handful < 0 ? this.planned().size > 0 : handful !== 5 || left > handful);
    return HANDFULS.filter(isUseful).map((handful) => ({
      id: `handful-${handful}`,
      label: handful === Infinity ? say('all', { count: left }) : signed(handful),
      isOn: handful === this.handful,
      press: () => {
        this.handful = handful;
      },
    }));
  }

  private planned(): Map<Territory, number> {
    const counts = new Map<Territory, number>();
    for (const { verb, args } of this.desk.plan) {
      const to = String(args.to);
      if (PLACING.includes(verb) && typeof args.count === 'number' && to in this.desk.now.view.regiments)
        counts.set(to, (counts.get(to) ?? 0) + args.count);
    }
    return counts;
  }
}
