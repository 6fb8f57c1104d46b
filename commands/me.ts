import { command, option } from '../src/discord/command.ts';
import { showPerson } from '../src/discord/routes/person.ts';
import { decline } from '../src/host/declined.ts';
import { readQuietHours, readZone, zones } from '../src/host/quiet.ts';
import { suggest } from '../src/text/names.ts';

export const me = command({
  wording: {
    en: ['me', 'The games that wait for you, and your settings'],
    fr: ['moi', 'Les parties qui vous attendent, et vos réglages'],
  },
  anywhere: true,
  options: [
    option(
      'text',
      {
        en: ['zone', 'Your time zone, such as Europe/Paris'],
        fr: ['fuseau', 'Votre fuseau horaire, comme Europe/Paris'],
      },
      { autocomplete: true },
    ),
    option('text', {
      en: ['quiet', 'Hours with no reminder, such as 22-8, or none'],
      fr: ['calme', 'Heures sans rappel, comme 22h-8h, ou aucune'],
    }),
    option('switch', {
      en: ['dms', 'Whether I may send you direct messages'],
      fr: ['mp', 'Si je peux vous envoyer des messages privés'],
    }),
  ],
  suggest: async ({ interaction }) =>
    suggest(interaction.options.getFocused(), zones()).map((value) => ({ label: value, value })),
  async run(exchange) {
    const { options } = exchange.interaction;
    const [zone, quiet, dms] = [options.getString('zone'), options.getString('quiet'), options.getBoolean('dms')];
    const hours = quiet === null ? undefined : readQuietHours(quiet);
    const known = await exchange.host.store.people.get(exchange.actor.userId);
    if (typeof hours?.quietFrom === 'number' && zone === null && known.zone === null) decline('zone-first');
    await showPerson(exchange, {
      ...hours,
      ...(zone !== null && { zone: readZone(zone) }),
      ...(dms !== null && { dms: dms ? 'on' : 'off' }),
    });
  },
});
