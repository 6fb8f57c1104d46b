import { gzipSync } from 'node:zlib';
import { changeHabits } from '../../host/clocks/habits.ts';
import { inboxOf } from '../../host/clocks/inbox.ts';
import { dataOf, erase } from '../../host/club/privacy.ts';
import { DAYS_KEPT } from '../../host/club/retention.ts';
import type { Person } from '../../store/people.ts';
import type { Match } from '../../store/records.ts';
import { gameLabel, isInSight } from '../channels.ts';
import { button, buttonRows } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { personScreen } from '../screens/person.ts';

export async function showPerson(exchange: Exchange, changes: Partial<Person>, page = 0): Promise<void> {
  const { host, actor, language, interaction } = exchange;
  const { personId } = actor;
  const { matches } = host.store;
  const person = await changeHabits(host, personId, { ...changes, language });
  const now = host.clock.now();
  const games = await inboxOf(host, personId);
  const offers = interaction.guildId ? await matches.offering(interaction.guildId, personId) : [];
  const offering = offers.filter(({ placeId }) => isInSight(interaction, placeId));
  const label = (match: Match): string => gameLabel(interaction.client, match, language);
  await exchange.show(personScreen(person, { games, offering, label, isInClub: interaction.inGuild() }, now, page));
}

async function showData(exchange: Exchange): Promise<void> {
  const data = Buffer.from(JSON.stringify(await dataOf(exchange.host, exchange.actor.personId), null, 1));
  const fits = data.length <= exchange.interaction.attachmentSizeLimit;
  const file = fits ? { name: 'my-data.json', data } : { name: 'my-data.json.gz', data: gzipSync(data) };
  await exchange.remark({ lines: [exchange.say('me.exported', { days: DAYS_KEPT })], files: [file] });
}

function askToErase(exchange: Exchange): Promise<void> {
  const { say } = exchange;
  return exchange.show({
    lines: [say('me.erase-question')],
    rows: buttonRows(button(say('me.erase'), ['erase', 'yes'], 'danger'), button(say('button.never-mind'), ['me'])),
  });
}

export const personRoutes: Record<string, Route> = {
  dms: (exchange, [answer]) => showPerson(exchange, { dms: answer === 'on' ? 'on' : 'off' }),
  'my-data': showData,
  async erase(exchange, [confirmed]) {
    if (confirmed !== 'yes') return askToErase(exchange);
    const games = await erase(exchange.host, exchange.actor.personId);
    await exchange.show({
      lines: [exchange.say(games.length > 0 ? 'me.partly-erased' : 'me.erased', { games: games.join(', ') })],
    });
  },
  me: (exchange, [page = 0]) => showPerson(exchange, {}, Number(page)),
};
