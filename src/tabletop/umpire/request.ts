// A request of several steps, as it is typed in either language: `roll D6, on 4+ 7 loses D3 wounds`.
// The rules read it again in every replay, so what it accepts may grow, but must keep its meaning.
import type { Value } from '../../engine/decision.ts';
import type { Result } from '../../engine/game.ts';

export const MOST_DICE = 60;
export const MOST_SIDES = 100;
/** An amount that is the total of the last roll. */
export const THAT_MANY = 'rolled';

export interface Throw {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
}

/** Tests the last roll: its total, or else `each` of its dice. `otherwise` holds if no test of that roll has. */
export type Condition =
  | { readonly test: 'total' | 'each'; readonly least: number; readonly most: number; readonly text: string }
  | { readonly test: 'otherwise' };

export type Deed =
  | { readonly deed: 'roll'; readonly dice: string }
  | { readonly deed: 'move'; readonly from: Value; readonly to: Value }
  | { readonly deed: 'set' | 'lose' | 'gain'; readonly from: Value; readonly stat: string; readonly value: Value };

export type Step = Deed & { readonly when?: Condition };

/** From text such as `2D6+1`. */
export function readDice(typed: Value | undefined): Throw | undefined {
  const parts = /^(\d*)d(\d+)([+-]\d{1,3})?$/.exec(String(typed).toLowerCase().replace(/\s/g, ''));
  if (!parts) return undefined;
  const count = Number(parts[1] || 1);
  const sides = Number(parts[2]);
  const sound = count > 0 && count <= MOST_DICE && sides > 1 && sides <= MOST_SIDES;
  return sound ? { count, sides, bonus: Number(parts[3] ?? 0) } : undefined;
}

function pattern(source: string): RegExp {
  return new RegExp(source, 'iu');
}

const DICE = String.raw`\d*d\d+(?: ?[+-] ?\d+)?`;
const AMOUNT = String.raw`${DICE}|\d+|that many|that much|autant`;
const ROLLING = '(?:roll|lance[rz]?|jeter|jette)';
const MOVING = '(?:move|put|set|place[rz]?|d[ée]place[rz]?|mettre)';
const NOUN = "(?:(?:the |la |le |l[’'])?(?:pi[eè]ce|model|unit[ée]?|ship|figurine|vaisseau) )";
const PIECE = String.raw`(?:${MOVING} )?${NOUN}?#?(\d+) `;
const TESTING = '(on|if|sur|si|for each|for every|pour chaque)';
const OTHERWISE = '(?:otherwise|else|sinon)';
const STATE = String.raw`\p{L}[\p{L} ]*`;

const OPENING = String.raw`(?:(?:${ROLLING}|${TESTING.replace('(', '(?:')}|${OTHERWISE}|${MOVING})\b|${NOUN}|#?\d+ \p{L})`;
/** A comma is also a French decimal point, so it parts steps only where another begins. */
const BETWEEN_STEPS = pattern(`(?:,? (?:and|then|et|puis) |, )(?=${OPENING})`);
const TEST = pattern(
  String.raw`^${TESTING} (?:an? |un )?(\d+)(\+|-\d*| or more| ou plus| or less| ou moins)?(?: ?: ?| |$)`,
);
const ELSE = pattern(`^${OTHERWISE}(?: ?: ?| |$)`);
const ROLL = pattern(`^(?:${ROLLING} (?:an? |un )?)?(${DICE})$`);
const SHIFT = pattern(
  `^${PIECE}(loses?|perd|takes?|suffers?|subit|(?:re)?gains?|(?:re)?gagne|r[ée]cup[èe]re) (${AMOUNT}) (?:de |d[’'])?(.+)$`,
);
const SIGNED = pattern(String.raw`^${PIECE}(\p{L}+) ?([+-]) ?(${AMOUNT})$`);
const MOVE = pattern(`^${PIECE}(?:(?:goes|moves|va) )?(?:to|en|vers) (.+)$`);
const BECOME = pattern(`^${PIECE}(?:is|est) (${STATE})$`);
const SET = pattern(String.raw`^${PIECE}(\p{L}+)(?: ?= ?| to | à | )(\d+\+?|${STATE})$`);

/** What is counted, in the singular too. Here W and PV are the wounds that are left. */
const COUNTED: readonly [RegExp, string][] = [
  [/^(?:(?:mortal )?wounds?|blessures?(?: mortelles?)?|w|pv)$/i, 'wounds'],
  [/^(?:models?|figurines?)$/i, 'models'],
  [/^(?:damage|d[ée]g[âa]ts?)$/i, 'damage'],
];

function shift(deed: 'lose' | 'gain', from: string, typedStat: string, amount: string): Deed {
  const stat = COUNTED.find(([spelling]) => spelling.test(typedStat))?.[1] ?? typedStat;
  const value = /\d/.test(amount) ? amount.toUpperCase().replaceAll(' ', '') : THAT_MANY;
  return { deed, from: Number(from), stat, value };
}

function readShift([, from = '', verb = '', amount = '', stat = '']: RegExpExecArray): Deed {
  const isSuffered = /^(?:take|suffer|subit)/i.test(verb);
  // A ship counts the damage that it has taken, where a model counts the wounds that it has left.
  const rises = isSuffered ? /^(?:damage|d[ée]g)/i.test(stat) : !/^(?:lose|perd)/i.test(verb);
  return shift(rises ? 'gain' : 'lose', from, stat, amount);
}

function readDeed(text: string): Deed | undefined {
  const dice = ROLL.exec(text)?.[1];
  if (dice) return { deed: 'roll', dice: dice.toUpperCase().replaceAll(' ', '') };
  const shifted = SHIFT.exec(text);
  if (shifted) return readShift(shifted);
  const signed = SIGNED.exec(text);
  if (signed) return shift(signed[3] === '+' ? 'gain' : 'lose', signed[1] ?? '', signed[2] ?? '', signed[4] ?? '');
  const moved = MOVE.exec(text);
  if (moved) return { deed: 'move', from: Number(moved[1]), to: moved[2] ?? '' };
  const become = BECOME.exec(text);
  if (become) return { deed: 'set', from: Number(become[1]), stat: 'state', value: become[2] ?? '' };
  const set = SET.exec(text);
  return set ? { deed: 'set', from: Number(set[1]), stat: set[2] ?? '', value: set[3] ?? '' } : undefined;
}

function readTest([, word = '', figure, bound = '']: RegExpExecArray): Condition {
  const test = /^(?:for|pour)/i.test(word) ? 'each' : 'total';
  const first = Number(figure);
  if (/\+|more|plus/i.test(bound)) return { test, least: first, most: Infinity, text: `${first}+` };
  if (/-$|less|moins/i.test(bound)) return { test, least: -Infinity, most: first, text: `≤${first}` };
  return { test, least: first, most: bound ? Number(bound.slice(1)) : first, text: `${first}${bound}` };
}

/** The condition that a clause opens with, and what follows it. */
function readCondition(clause: string): [Condition, string] | undefined {
  const test = TEST.exec(clause);
  if (test) return [readTest(test), clause.slice(test[0].length)];
  return ELSE.test(clause) ? [{ test: 'otherwise' }, clause.replace(ELSE, '')] : undefined;
}

function makesSense(step: Step, hasRolled: boolean): boolean {
  const { when } = step;
  // The conditions after a roll that may not happen would not know which to test.
  if (step.deed === 'roll') return when === undefined;
  const isShift = step.deed === 'lose' || step.deed === 'gain';
  if (when?.test === 'each' && !isShift) return false;
  if (when && when.test !== 'otherwise' && when.least > when.most) return false;
  return hasRolled || (!when && !(isShift && step.value === THAT_MANY));
}

/** A condition holds to the end of its line, or to the next. The error is the part that cannot be read. */
export function readRequest(text: string): Result<Step[], string> {
  const steps: Step[] = [];
  const lines = text.normalize('NFKC').replace(/[–−]/g, '-').split(/[;\n]/);
  for (const line of lines.map((each) => each.replace(/\s+/g, ' ').replace(/\. ?$/, '').trim()).filter(Boolean)) {
    let when: Condition | undefined;
    const clauses = line.split(BETWEEN_STEPS);
    for (const [at, clause] of clauses.entries()) {
      const [condition = when, rest = clause] = readCondition(clause) ?? [];
      when = condition;
      if (rest === '' && at < clauses.length - 1) continue;
      const deed = readDeed(rest);
      const step = deed && { ...deed, when };
      const hasRolled = steps.some((earlier) => earlier.deed === 'roll');
      if (!step || !makesSense(step, hasRolled)) return { ok: false, error: clause };
      steps.push(step);
    }
  }
  return steps.length > 0 ? { ok: true, value: steps } : { ok: false, error: text };
}
