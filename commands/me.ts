import { command, option, SUGGESTED } from '../src/discord/command.ts';
import { settle } from '../src/discord/doubt.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import { asStandIn, showHoliday, typeHoliday } from '../src/discord/routes/holiday.ts';
import { showPerson } from '../src/discord/routes/person.ts';
import { meansNone, readQuietHours } from '../src/host/clocks/quiet.ts';
import { identifyZone, zones } from '../src/host/clocks/zones.ts';
import { decline } from '../src/host/declined.ts';
import type { Person } from '../src/store/people.ts';
import { suggest } from '../src/text/names.ts';

function zoneAfter(exchange: Exchange, before: string | null): string | null {
  const text = exchange.typed.text('zone');
  if (text === undefined) return before;
  return meansNone(text) ? null : settle(exchange, text, identifyZone(text), (zone) => zone, 'zone');
}

export const me = command({
  wording: {
    en: ['me', 'The games that wait for you, and your settings'],
    fr: ['moi', 'Les parties qui vous attendent, et vos réglages'],
  },
  options: [
    option(
      'text',
      {
        en: ['zone', 'Your time zone: a city, CET, +2, or none'],
        fr: ['fuseau', 'Votre fuseau horaire : une ville, CET, +2, ou aucun'],
      },
      SUGGESTED,
    ),
    option('text', {
      en: ['quiet', 'Hours that stop your clock and your reminders, such as 22-8, or none'],
      fr: ['calme', 'Heures sans pendule ni rappel, comme 22h-8h, ou aucune'],
    }),
    option('text', {
      en: ['holiday', 'When you are away: 3-10 August, until Friday, 10 days, or none'],
      fr: ['vacances', 'Vos absences : du 3 au 10 août, jusqu’à vendredi, 10 jours, ou aucunes'],
    }),
    option('user', {
      en: ['stand-in', 'Whom to ask first, in games that use a stand-in during a holiday'],
      fr: ['suppléant', 'À qui demander d’abord, dans les parties qui prévoient un suppléant'],
    }),
    option('switch', {
      en: ['dms', 'Whether I may send you direct messages'],
      fr: ['mp', 'Si je peux vous envoyer des messages privés'],
    }),
  ],
  suggest: async ({ interaction }) =>
    suggest(interaction.options.getFocused(), zones()).map((value) => ({ label: value, value })),
  async run(exchange) {
    const { typed, host, actor } = exchange;
    const quiet = typed.text('quiet');
    const hours = quiet === undefined ? undefined : readQuietHours(quiet);
    const dms = typed.flag('dms');
    const zone = zoneAfter(exchange, (await host.store.people.get(actor.personId)).zone);
    if (typeof hours?.quietFrom === 'number' && zone === null) decline('zone-first');
    const holiday = typed.text('holiday');
    const standIn = typed.user('stand-in');
    const changes: Partial<Person> = {
      ...hours,
      ...(typed.text('zone') !== undefined && { zone }),
      // Quiet hours mean nothing without a zone.
      ...(typed.text('zone') !== undefined && zone === null && { quietFrom: null, quietTo: null }),
      ...(standIn && { standInId: asStandIn(exchange, standIn) }),
      ...(dms !== undefined && { dms: dms ? 'on' : 'off' }),
    };
    if (holiday !== undefined) return typeHoliday(exchange, holiday, changes);
    return standIn ? showHoliday(exchange, changes) : showPerson(exchange, changes);
  },
});
