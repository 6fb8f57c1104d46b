// What each release has stored, which every later one must open and finish. Never edit these fixtures: when a stored
// shape changes, add the new release's with ARBITRE_RELEASE=NAME npm test -- releases, and again under .ci/postgres.
// Those of 0.1 were written by commit 95812b5.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { upTo } from '../src/engine/lists.ts';
import { firstVersionOf } from '../src/engine/replay.ts';
import { warbandIn } from '../src/games/ambush/warbands.ts';
import { GAMES, moduleOf } from '../src/games/index.ts';
import { editionsOf, upgrade } from '../src/games/versions.ts';
import { MINUTE } from '../src/host/clocks/clock.ts';
import { audit } from '../src/host/match/audit.ts';
import { Draft } from '../src/host/match/draft.ts';
import { snapshot } from '../src/store/sqlite.ts';
import { Store } from '../src/store/store.ts';
import { seededDice } from './support/chance.ts';
import { newDatabase, POSTGRES, query, scratchFolder } from './support/database.ts';
import { upload } from './support/maps.ts';
import { plain } from './support/member.ts';
import { openServer } from './support/server.ts';
import { isAsking, tapAtRandom } from './support/siege.ts';

const FOLDER = 'test/fixtures/releases';
const { ARBITRE_RELEASE } = process.env;
const ON_POSTGRES = '-postgresql';
const RELEASES = readdirSync(FOLDER).filter((name) => name.endsWith(ON_POSTGRES) === Boolean(POSTGRES));
const DATABASE = POSTGRES ? 'games.sql.gz' : 'games.db.gz';

const unpacked = (release, name) => gunzipSync(readFileSync(join(FOLDER, release, name)));

function dump(address) {
  if (!POSTGRES) {
    snapshot(address, `${address}.copy`);
    return readFileSync(`${address}.copy`);
  }
  const options = { encoding: 'utf8', maxBuffer: 2 ** 30 };
  const sql = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', address], options);
  // Its settings are of one version of the server, and its backslash commands are for psql.
  return sql.replace(/^(SET |\\).*\n/gm, '');
}

/** Returns its address. */
async function restore(release) {
  const address = POSTGRES ? await newDatabase() : join(scratchFolder(), 'games.db');
  if (POSTGRES) await query(address, String(unpacked(release, DATABASE)));
  else writeFileSync(address, unpacked(release, DATABASE));
  return address;
}

test.runIf(ARBITRE_RELEASE)('this release’s fixture is written', async () => {
  const server = await openServer();
  const [alice, bruno] = server.members;
  const random = seededDice(1);
  const tables = [];
  await alice.type('library add', { file: upload('archipel.map') });
  for (const { rules, template } of GAMES) {
    if (template) await alice.type('library add', { file: upload(`${rules.id}.csv`, readFileSync(template)) });
  }
  await alice.type('campaign start');
  for (const player of [alice, bruno]) await player.type('me', { dms: true });
  for (const { rules } of GAMES) {
    const channel = server.guild.addChannel({ kind: 'text', name: rules.id });
    await server.seat(2, { game: rules.id }, channel);
    if (rules.id === 'assymetrisk') await alice.tap(server.posts(channel)[0], 'Rules: Balanced');
    await alice.type('game start', {}, channel);
    await alice.type('alliance talk', { with: 'Bruno' }, channel);
    await alice.dm('a word');
    let [player, panel] = [alice];
    for (const tap of upTo(2000)) {
      if (!panel || !isAsking(panel)) {
        player = player === alice ? bruno : alice;
        panel = await player.type('game play', {}, channel);
      } else if (tap > 20 && rules.progress((await server.match(channel)).state).round > 1) break;
      else panel = await tapAtRandom(player, panel, random);
    }
    // So that a message is left waiting.
    channel.denied = ['SendMessages'];
    await server.moderator.type('game extend', {}, channel);
    channel.denied = [];
    expect((await server.match(channel)).status).toBe('playing');
    tables.push({ channel, userId: player.id, panel, call: server.lastBoard(channel) });
  }
  const folder = join(FOLDER, ARBITRE_RELEASE + (POSTGRES ? ON_POSTGRES : ''));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, DATABASE), gzipSync(dump(server.address)), { flag: 'wx' });
  writeFileSync(join(folder, 'discord.json.gz'), gzipSync(JSON.stringify(tables)));
});

describe.each(RELEASES)('a database of release %s', (release) => {
  const tables = JSON.parse(unpacked(release, 'discord.json.gz'));

  test('takes back an action of its own, and still verifies', async () => {
    const address = await restore(release);
    const channels = tables.map(({ channel }) => channel);
    const store = await Store.open(address);
    const channel = channels.find(({ name }) => name === 'assymetrisk');
    // The fixture has no undo history, so one is added as the release would have stored it.
    const match = await store.matches.inPlace(channel.id);
    const { rules } = moduleOf(match.game);
    const [{ seat, fallback }] = rules.decisions(upgrade(match.game, match.format, match.state).state);
    const draft = new Draft(match, match.createdAt, null);
    const { value } = editionsOf(match.game).rules(match.format).apply(match.state, seat, fallback, draft.dice());
    match.undo = { seat, state: match.state, steps: [{ number: match.logged, actions: [fallback] }] };
    match.state = value.state;
    draft.log(seat, 'player', fallback, value);
    await store.matches.commit(draft);
    await store.people.update(match.players[seat].personId, { zone: 'Europe/Paris' });
    await store.close();

    const server = await openServer(1, { address, firstId: 2n * 10n ** 18n, channels });
    const player = server.members.find(({ id }) => id === match.players[seat].personId);
    expect(plain(await player.type('game undo', {}, channel))).toContain('Undone');
    expect((await server.match(channel)).players[seat].hours).toMatchObject({ zone: 'Europe/Paris' });
    await server.moderator.tap(await server.moderator.type('game end', {}, channel), 'End the game');
    const file = await player.export(channel);
    expect(file.log.slice(-3).map(({ action }) => action.verb)).toEqual(['upgrade', 'undo', 'end']);
    expect(audit(file).actions).toBe(file.log.length);
  });

  test.each(tables)(
    'goes on with its $channel.name from the buttons already posted, to an end that verifies',
    async ({ channel, userId, panel, call }) => {
      const address = await restore(release);
      const server = await openServer(1, { address, firstId: 2n * 10n ** 18n, channels: [channel] });
      server.guild.world.messages.push(call, panel);
      await server.pass(MINUTE);
      expect(await server.bot.host.store.outbox.first(`channel:${channel.id}`)).toBeUndefined();
      const isNews = ({ content }) => content.includes('The rules have been corrected');
      expect(server.posts(channel).filter((post) => !isNews(post))).toHaveLength(2);
      expect(server.posts(channel).filter(isNews)).toHaveLength(1);
      const player = server.members.find(({ id }) => id === userId);
      expect(plain(await player.type('library list'))).toContain('Archipel');
      expect(isAsking(await player.tap(call, /^Play$/))).toBe(true);

      const { id, logged } = await server.match(channel);
      const random = seededDice(1);
      for (let screen = panel; (await server.match(channel)).logged === logged; ) {
        screen = await tapAtRandom(player, screen, random);
        expect(screen.content).not.toContain('earlier question');
      }
      await server.bot.host.change(id, null, ({ match }) => {
        for (const seat of match.players) seat.computer = 'normal';
      });
      await server.settle();
      expect(server.lastPost(channel).attachments.map(({ filename }) => filename)).toEqual(['chart.png', 'replay.gif']);
      const file = await player.export(channel);
      expect(audit(file).dice).toBeGreaterThan(0);
      const upgrades = file.log.filter(({ action }) => action.verb === 'upgrade').map(({ action }) => action.args.to);
      expect(upgrades).toEqual(firstVersionOf(file.log) < file.stateFormat ? [file.stateFormat] : []);

      const first = await player.tap(server.lastPost(channel), 'Turn by turn');
      const second = await player.tap(first, '2 ▶');
      expect(second.attachments.map(({ filename }) => filename)).toEqual(['board.png']);
    },
  );
});

test.skipIf(POSTGRES)(
  'a campaign of release 0.1 keeps its bands and its posted buttons, and goes on into the districts',
  async () => {
    const address = await restore('0.1');
    // The fixture's campaign has no band, so two are added as the release would have stored them.
    const database = new Database(address);
    const [{ details }] = database.prepare('SELECT details FROM Campaign').all();
    const stored = JSON.parse(details);
    const history = [{ turn: 1, target: true, won: true, before: 140, after: 148 }];
    const forces = [
      { id: 'campaign-0000000a', name: 'Old Guard', content: warbandIn('pilgrims', []), marked: 1, history },
      { id: 'campaign-0000000b', name: 'Wicks', content: warbandIn('lamplighters', []), marked: null, history: [] },
    ].map((force) => ({ ...force, ownerId: stored.organiserId, matchId: null }));
    database.prepare('UPDATE Campaign SET details = ?').run(JSON.stringify({ ...stored, forces }));
    database.close();

    const server = await openServer(1, { address, firstId: 2n * 10n ** 18n });
    const [alice] = server.members;
    const panel = structuredClone(await alice.type('campaign status'));
    expect(plain(panel)).toMatch(/Old Guard \(148\) .* 3 points/);
    const press = (custom_id) =>
      alice.use({ ...panel, components: [{ type: 1, components: [{ type: 2, style: 2, custom_id }] }] }, custom_id);
    const fingerprint = createHash('sha256').update(JSON.stringify(forces[1].content)).digest('base64url').slice(0, 8);
    expect(plain(await alice.use(panel, 'force', [forces[0].id]))).toContain('Turn 1: ambushed, and won (+3)');
    expect(plain(await press(`update|${forces[1].id}|${fingerprint}|wardens`))).toContain('rating 83');
    expect(plain(await alice.type('campaign start'))).toContain('already has a campaign');
    await alice.type('campaign next');
    expect(plain(server.lastPost())).toContain('Turn 2 of the campaign begins');
    await press(`withdraw|${forces[1].id}`);
    expect(plain(server.lastPost())).toContain('withdrew Wicks');
  },
);
