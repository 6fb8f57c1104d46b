// The exact odds of an attack, before it is made.

import type { Action, Seat } from '../../../engine/decision.ts';
import { memo } from '../../../engine/remembered.ts';
import { isRefusal } from '../../../tabletop/refusals.ts';
import type { Forecast } from '../../../tabletop/words/script.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { blowOdds, chargeOdds, type Odds, shotOdds, spellOdds, volleyOdds } from '../orders/chances.ts';
import { chargesInTurn } from '../orders/charges.ts';
import { HEURISTICS } from '../orders/heuristics.ts';
import { chargePath } from '../rules/charge-paths.ts';
import { castingsOf, spellId } from '../rules/magic.ts';
import { RATES } from '../rules/missiles.ts';
import { aim, type Shot, shotsOf } from '../rules/shots.ts';
import { fielded, isOnTable, type Model, modelOf, type Table, tagged } from '../rules/state.ts';
import type { Speaker } from './phrases.ts';

const en = {
  hit: '{hit, number, percent} to hit',
  cast: '{hit, number, percent} to cast',
  harm: '{felled, number, percent} to fell, {out, number, percent} out of action',
  wounds: '{wounds, number, ::.0} wounds on average',
  losses: 'mean losses: {losses, number, ::.00} theirs, {ownLosses, number, ::.00} ours',
  charge:
    '{contact, number, percent} contact · fells it {dealt, number, percent} (out {out, number, percent}) · is felled {taken, number, percent} (out {lost, number, percent})',
  short: 'out of reach: the charge would fail',
};

const fr: typeof en = {
  hit: 'touche à {hit, number, percent}',
  cast: 'réussit à {hit, number, percent}',
  harm: 'abat à {felled, number, percent}, hors de combat à {out, number, percent}',
  wounds: '{wounds, number, ::.0} PV en moyenne',
  losses: 'pertes moyennes : {losses, number, ::.00} eux, {ownLosses, number, ::.00} nous',
  charge:
    'contact {contact, number, percent} · l’abat {dealt, number, percent} (hors de combat {out, number, percent}) · tombe {taken, number, percent} (hors de combat {lost, number, percent})',
  short: 'hors de portée : la charge échouerait',
};

const phrases = new Phrasebook({ en, fr });

function forecastOf({ voice }: Speaker, target: Model, odds: Odds, opening: 'hit' | 'cast' = 'hit'): Forecast {
  const say = phrases.in(voice.language);
  const strikesOthers = odds.losses + odds.ownLosses > odds.out + 0.005;
  const parts = [
    say(opening, { ...odds }),
    (opening === 'hit' || odds.wound > 0) && say('harm', { ...odds }),
    target.wounds > 1 && odds.wounds > 0 && say('wounds', { ...odds }),
    strikesOthers && say('losses', { ...odds }),
  ];
  return { target: target.tag, odds: parts.filter(Boolean).join(' · ') };
}

function chargeText({ voice, view: { table } }: Speaker, charger: Model, target: Model): string {
  const say = phrases.in(voice.language);
  if (!chargePath(table, charger, target)) return say('short');
  const { contact, dealt, taken } = memo(table, `charge ${charger.tag} ${target.tag}`, () =>
    chargeOdds(table, charger, target),
  );
  return say('charge', { contact, dealt: dealt.felled, out: dealt.out, taken: taken.felled, lost: taken.out });
}

/** Each as if it were the only one. */
function* allCharges(speaker: Speaker, seat: Seat): Generator<Forecast> {
  const { table } = speaker.view;
  for (const { piece, target } of chargesInTurn(table, seat))
    yield { piece, target, odds: chargeText(speaker, modelOf(table, piece), modelOf(table, target)) };
}

function shotMeant(table: Table, model: Model, args: Partial<Action['args']>): Shot | undefined {
  const usual = shotsOf(table, model).find(
    ({ target, weapon }) => target.tag === args.to && (args.with ?? weapon) === weapon,
  );
  const rate = RATES.find((each) => each === args.how);
  const shot = usual && rate ? aim(table, model, usual.weapon, usual.target, rate) : usual;
  return shot && !isRefusal(shot) ? shot : undefined;
}

function spell(speaker: Speaker, model: Model, args: Partial<Action['args']>): Forecast[] {
  const { table } = speaker.view;
  return castingsOf(table, model)
    .filter((each) => each.target.tag === args.to && spellId(table, model, each.spell) === args.name)
    .map((casting) => forecastOf(speaker, casting.target, spellOdds(table, model, casting), 'cast'));
}

/** Were each to keep the target that it has now. */
function volley(speaker: Speaker, seat: Seat): Forecast[] {
  const { table } = speaker.view;
  const shots: { model: Model; shot: Shot }[] = [];
  const spells: Forecast[] = [];
  for (const model of fielded(table, seat)) {
    const move = HEURISTICS.shot(table, model);
    const shot = move?.verb === 'fire' ? shotMeant(table, model, move.args) : undefined;
    if (shot) shots.push({ model, shot });
    if (move?.verb === 'cast')
      spells.push(...spell(speaker, model, move.args).map((each) => ({ ...each, piece: model.tag })));
  }
  return [...volleyOdds(table, shots).map(({ target, odds }) => forecastOf(speaker, target, odds)), ...spells];
}

export function forecast(speaker: Speaker, seat: Seat, { verb, args }: Action): Iterable<Forecast> {
  const { table } = speaker.view;
  const [task] = table.agenda;
  if (verb === 'volley') return volley(speaker, seat);
  if (verb === 'charge' && args.from === 'all') return allCharges(speaker, seat);
  const model = tagged(table, task?.name === 'strike' ? task.facts.piece : args.from);
  const target = tagged(table, args.to);
  if (!model || !target || !isOnTable(model) || !isOnTable(target)) return [];
  if (verb === 'charge') return [{ target: target.tag, odds: chargeText(speaker, model, target) }];
  if (verb === 'cast') return spell(speaker, model, args);
  if (verb === 'strike')
    return [forecastOf(speaker, target, blowOdds(table, model, target, Number(args.count) || undefined))];
  const shot = verb === 'fire' || verb === 'aim' ? shotMeant(table, model, args) : undefined;
  return shot ? [forecastOf(speaker, target, shotOdds(table, model, shot))] : [];
}
