import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { barePng } from '../../src/web/pictures.ts';
import { PICTURE } from '../../src/web/protocol.ts';
import { linkIn, openSite } from '../support/board.ts';
import { siege } from '../support/siege.ts';

const png = (width = 4) => PNG.sync.write(new PNG({ width, height: 1 }));

test('only a whole PNG of a screen’s size passes, and with nothing but its pixels', () => {
  const plain = png();
  const comment = Buffer.from('\0\0\0\x02tEXthi\0\0\0\0', 'latin1');
  expect(barePng(Buffer.concat([plain.subarray(0, 33), comment, plain.subarray(33), Buffer.from('tail')]))).toEqual(
    plain,
  );
  const wrong = [Buffer.of(), Buffer.from('GIF89a'.repeat(9)), plain.subarray(0, -13), png(PICTURE.side + 1)];
  expect(wrong.map(barePng)).toEqual(wrong.map(() => undefined));
});

test('a picture reaches the seat’s own talk once, and no other talk', async () => {
  const server = await openSite();
  const [alice, bruno, chloe] = await siege(server, { dms: true });
  await bruno.type('alliance talk', { with: 'Chloé' });
  const post = async (member, body = png(), talk = 0) => {
    const url = `${linkIn(await member.type('game play'))}/picture?talk=${talk}&key=${'a'.repeat(32)}`;
    const { kind, reason } = await (await fetch(url, { method: 'POST', body })).json();
    await server.settle();
    return reason ?? kind;
  };
  const before = chloe.inbox.length;
  expect([await post(alice), await post(server.moderator), await post(bruno, png(), 'x')]).toEqual([
    'no-talk',
    'not-seated',
    'no-talk',
  ]);
  expect([await post(bruno, 'words'), await post(bruno), await post(bruno)]).toEqual(['malformed', 'done', 'done']);
  const received = chloe.inbox.slice(before).flatMap(({ attachments }) => attachments);
  expect(received.map(({ id }) => Buffer.from(server.guild.files.get(id)))).toEqual([png()]);
  expect(await post(chloe, Buffer.alloc(PICTURE.bytes + 1))).toBe('too-large');
});
