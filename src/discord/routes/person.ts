import type { Person } from '../../store/records.ts';
import type { Exchange, Route } from '../exchange.ts';
import { personScreen } from '../screens/person.ts';

export async function showPerson(exchange: Exchange, changes: Partial<Person>): Promise<void> {
  const { host, actor, language } = exchange;
  const person = await host.store.people.update(actor.userId, { ...changes, language });
  await exchange.show(personScreen(person, await host.store.matches.playedBy(actor.userId), language));
}

export const personRoutes: Record<string, Route> = {
  dms: (exchange, [answer]) => showPerson(exchange, { dms: answer === 'on' ? 'on' : 'off' }),
};
