// Discord limits, and may flag, a bot that opens many DMs, so each person's is opened once and stored.
import { type APIChannel, type Client, Routes } from 'discord.js';
import { Queues } from '../../host/queues.ts';
import type { Store } from '../../store/store.ts';

const openings = new Queues();

export function directChannelOf(client: Client, { people }: Store, personId: string): Promise<string> {
  return openings.run(personId, async () => {
    const { directPlaceId } = await people.get(personId);
    if (directPlaceId) return directPlaceId;
    const { id } = (await client.rest.post(Routes.userChannels(), { body: { recipient_id: personId } })) as APIChannel;
    await people.updateIf(personId, {}, { directPlaceId: id });
    return id;
  });
}
