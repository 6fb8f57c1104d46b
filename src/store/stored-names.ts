// JSON is stored, and exported, under the names that the first release gave it. The columns' are in the schema.
const STORED_AS = new Map([
  ['personId', 'userId'],
  ['clubId', 'guildId'],
  ['placeId', 'channelId'],
  ['roomId', 'threadId'],
  ['roomless', 'threadless'],
  ['library', 'stock'],
  ['summary', 'gist'],
]);
const READ_AS = new Map([...STORED_AS].map(([name, stored]) => [stored, name]));

function renamed(record: object, names: ReadonlyMap<string, string>): object {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [names.get(key) ?? key, value]));
}

/** One level only: what lies deeper may be a game's own. */
export function toStored(record: object): object {
  return renamed(record, STORED_AS);
}

export function fromStored<Stored extends object>(stored: Stored): Stored {
  return renamed(stored, READ_AS) as Stored;
}
