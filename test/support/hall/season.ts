// One season after another, of each game and each system. Their games are played for a while, and then conceded.
import { GAMES } from '../../../src/games/index.ts';
import { insist, Table } from './table.ts';

const FORMATS = ['knock-out', 'round-robin', 'swiss'];
const ENTRANTS = 4;
/** In changes. */
const LONGEST_GAME = 16;

export const CALL = 'your table is ready';
/** The season's panel has the same heading, and calls nobody. */
export const CROWNING = /^## 🏆 .*\n.*<@\d+>$/;

/** Its people go to each thread that calls them, until the channel names a champion, or someone calls its `end`. */
function follow(hall, season) {
  const { guild } = hall.standIn;
  return new Promise((resolve) => {
    const hear = ({ channelId, content, pinged }) => {
      const channel = guild.channel(channelId);
      const isNew = channel.parentId === season.channel.id && season.tables.every((table) => table.channel !== channel);
      if (isNew && content.includes(CALL)) {
        const visitors = season.visitors.filter(({ user }) => pinged.includes(user.id));
        const table = new Table(hall, { channel, visitors, game: season.game, length: hall.random.roll(LONGEST_GAME) });
        season.tables.push(table);
        hall.run(table.play());
      } else if (channel === season.channel && CROWNING.test(content)) season.end();
    };
    season.end = () => {
      guild.off('message', hear);
      season.isOver = true;
      resolve();
    };
    guild.on('message', hear);
  });
}

export async function keepSeasons(hall, shard) {
  const visitors = hall.addVisitors(ENTRANTS);
  for (let count = 0; !hall.isClosing; count++) {
    const game = GAMES[(count + 1) % GAMES.length].rules.id;
    const channel = hall.addChannel('season', shard);
    const season = { channel, game, visitors, tables: [], isOver: false };
    const ended = follow(hall, season);
    await insist(visitors[0], channel, 'season new', { game, format: FORMATS[count % FORMATS.length] });
    for (const visitor of visitors) await insist(visitor, channel, 'season join');
    await insist(visitors[0], channel, 'season start');
    hall.seasons.push(season);
    await ended;
  }
}
