// A person's settings, some of which their games must hear of.

import type { Person } from '../../store/people.ts';
import type { Host } from '../host.ts';

const FOLLOWED = ['zone', 'quietFrom', 'quietTo', 'holidayFrom', 'holidayTo', 'standInId'] as const;

/** Their games are marked in the same transaction, so one that cannot be changed now is woken by the timekeeper. */
export async function changeHabits(host: Host, personId: string, changes: Partial<Person>): Promise<Person> {
  const { people, matches } = host.store;
  if (!FOLLOWED.some((key) => key in changes)) return people.update(personId, changes);
  const person = await people.updateAndWake(personId, changes);
  for (const { id } of await matches.playedOrLentBy(personId))
    await host.change(id, null, () => {}).catch((error: unknown) => host.onMishap(error, id));
  return person;
}
