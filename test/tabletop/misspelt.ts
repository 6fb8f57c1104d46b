// Each marked line must fail to compile, and the line above it must not: see spec.test.ts.
import { oneOf } from '../../src/engine/decision.ts';
import type { Play, Rules, Spec } from '../../src/games/fleet/rules/spec.ts';
import { action, fault, offer } from '../../src/games/fleet/rules/spec.ts';
import type { Ship } from '../../src/games/fleet/rules/state.ts';
import { en } from '../../src/games/fleet/words/en.ts';
import { fr } from '../../src/games/fleet/words/fr.ts';
import type { Phrases } from '../../src/tabletop/spec.ts';

export function rules(play: Play, ship: Ship, task: Rules<'fire'>): void {
  play.announce('crippled', { piece: 1 });
  // @ts-expect-error an event
  play.announce('cripled', { piece: 1 });
  // @ts-expect-error an event's fact
  play.announce('crippled', { peice: 1 });
  // @ts-expect-error an event without its facts
  play.announce('crippled');

  fault(1, 'over-budget', { count: 1 });
  // @ts-expect-error a refusal
  fault(1, 'over-buget', { count: 1 });
  // @ts-expect-error a refusal without its facts
  fault(1, 'over-budget');

  play.interrupt({ name: 'deploy', seats: [], facts: { size: 1 } });
  // @ts-expect-error a task
  play.interrupt({ name: 'depoly', seats: [], facts: { size: 1 } });
  // @ts-expect-error a task without its facts
  play.interrupt({ name: 'deploy', seats: [] });

  action('disband', { from: 1 });
  // @ts-expect-error a verb
  action('disbnad', { from: 1 });
  // @ts-expect-error an argument
  action('disband', { form: 1 });

  offer('disband', oneOf('from', [1]));
  // @ts-expect-error a field
  offer('disband', oneOf('form', [1]));

  ({ ...task, verbs: { volley() {} } }) satisfies Rules<'fire'>;
  // @ts-expect-error a handler
  ({ ...task, verbs: { voley() {} } }) satisfies Rules<'fire'>;

  play.chooseIfAny(['steer'], () => undefined);
  // @ts-expect-error a move
  play.chooseIfAny(['stear'], () => undefined);

  ship.berth = 'docked';
  // @ts-expect-error a status
  ship.berth = 'dokced';

  play.end([], 'points');
  // @ts-expect-error an ending
  play.end([], 'pionts');
}

function without<Book, Key extends keyof Book>(book: Book, _key: Key): Omit<Book, Key> {
  return book;
}

without(en, 'escorted') satisfies Phrases<Spec>;
// @ts-expect-error an event's phrase
without(en, 'story.crippled') satisfies Phrases<Spec>;
// @ts-expect-error a refusal's
without(en, 'refusal.unique') satisfies Phrases<Spec>;
// @ts-expect-error a task's
without(en, 'prompt.fire') satisfies Phrases<Spec>;
// @ts-expect-error a verb's
without(en, 'verb.dock') satisfies Phrases<Spec>;
// @ts-expect-error a status's
without(en, 'value.vee') satisfies Phrases<Spec>;
// @ts-expect-error an ending's
without(en, 'ending.points') satisfies Phrases<Spec>;

fr satisfies typeof en;
// @ts-expect-error any phrase in French
without(fr, 'escorted') satisfies typeof fr;
