import { DAY } from '../../host/clocks/clock.ts';
import { readHoliday, requireSound } from '../../host/clocks/dates.ts';
import { changeHabits } from '../../host/clocks/habits.ts';
import { meansNone } from '../../host/clocks/quiet.ts';
import { decline } from '../../host/declined.ts';
import type { Span } from '../../store/clock-records.ts';
import type { Person } from '../../store/people.ts';
import type { Exchange, Route } from '../exchange.ts';
import { holidayForm, holidayScreen, whichHolidayScreen } from '../screens/holiday.ts';
import type { NamedUser } from '../typed-command.ts';

const NO_HOLIDAY = { holidayFrom: null, holidayTo: null };

export async function showHoliday(exchange: Exchange, changes: Partial<Person> = {}): Promise<void> {
  const { host, actor, language, interaction } = exchange;
  const person = await changeHabits(host, actor.personId, { ...changes, language });
  const matches = await host.store.matches.playedOrLentBy(actor.personId);
  await exchange.show(holidayScreen(person, matches, host.clock.now(), interaction.inGuild()));
}

function declare(exchange: Exchange, holiday: Span, others: Partial<Person> = {}): Promise<void> {
  const { from, to } = requireSound(holiday, exchange.host.clock.now());
  return showHoliday(exchange, { ...others, holidayFrom: from, holidayTo: to });
}

/** `others` are settings given in the same breath, such as the zone that the dates are in. */
export async function typeHoliday(exchange: Exchange, text: string, others: Partial<Person> = {}): Promise<void> {
  const { host, actor, language } = exchange;
  if (meansNone(text)) return showHoliday(exchange, { ...others, ...NO_HOLIDAY });
  const { zone } = { ...(await host.store.people.get(actor.personId)), ...others };
  const readings = await readHoliday(text, zone ?? 'UTC', host.clock.now());
  const [only] = readings;
  if (only && readings.length === 1) return declare(exchange, only, others);
  await exchange.show(whichHolidayScreen(await changeHabits(host, actor.personId, { ...others, language }), readings));
}

export function asStandIn({ actor }: Exchange, { personId, isBot }: Omit<NamedUser, 'name'>): string {
  return isBot || personId === actor.personId ? decline('stand-in') : personId;
}

export const holidayRoutes: Record<string, Route> = {
  holiday: (exchange) => showHoliday(exchange),
  'holiday-days'(exchange, [days]) {
    const now = exchange.host.clock.now();
    return declare(exchange, { from: now, to: now + Number(days) * DAY });
  },
  'holiday-span': (exchange, [from, to]) => declare(exchange, { from: Number(from), to: Number(to) }),
  'holiday-form': (exchange) => exchange.form(holidayForm(exchange)),
  'holiday-dates': (exchange) => typeHoliday(exchange, exchange.answers.text('dates') ?? ''),
  'holiday-end': (exchange) => showHoliday(exchange, NO_HOLIDAY),
  'stand-in'(exchange) {
    const { interaction } = exchange;
    const user = interaction.isUserSelectMenu() ? interaction.users.first() : undefined;
    const standInId = user ? asStandIn(exchange, { personId: user.id, isBot: user.bot }) : null;
    return showHoliday(exchange, { standInId });
  },
};
