// Opens a live board. The build gives each game a script that calls `start` with its kit.
import { render } from 'preact';
import { must } from '../../engine/lists.ts';
import type { Kit } from '../../games/kit.ts';
import { type Canvas, useRenderer as drawWith, font } from '../../picture/canvas.ts';
import { languageOf } from '../../text/language.ts';
import type { Update } from '../protocol.ts';
import { App } from './app.tsx';
import { Connection, type LineState } from './connection.ts';
import { PageDesk, type Source } from './desk.ts';
import { phrases } from './words.ts';

function createCanvas(width: number, height: number): Canvas {
  return Object.assign(document.createElement('canvas'), { width, height }) as unknown as Canvas;
}

async function open(kit: Kit, root: HTMLElement): Promise<void> {
  let latest: Update | undefined;
  let line: LineState = 'connecting';
  let onFirst = (): void => {};
  let onUpdate = (): void => onFirst();
  let show = (): void => {};
  const first = new Promise<void>((resolve) => {
    onFirst = resolve;
  });
  const connection = new Connection({
    onUpdate(update) {
      latest = update;
      onUpdate();
    },
    onState(state) {
      line = state;
      show();
    },
  });
  const source = (): Source => ({
    update: must(latest, 'update'),
    send: (intent, serial, willBreak) => connection.send(intent, serial, willBreak),
  });
  // Without its fonts the board is only plainer.
  const fonts = Promise.allSettled(
    (['medium', 'bold', 'heavy'] as const).map((weight) => document.fonts.load(font(weight, 16))),
  );
  const [library] = await Promise.all([kit.usesLibrary ? connection.library() : [], first]);
  const desk = new PageDesk(kit, source(), library);
  onUpdate = () => desk.follow(source());
  const [board] = await Promise.all([kit.openBoard(desk), fonts]);
  board.refresh?.();
  root.replaceChildren();
  show = () => render(<App desk={desk} board={board} connection={connection} line={line} />, root);
  show();
}

export function start(kit: Kit): void {
  const root = must(document.getElementById('app'), 'root');
  const words = phrases.in(languageOf(navigator.language));
  const tell = (text: string): void =>
    root.replaceChildren(Object.assign(document.createElement('p'), { className: 'opening', textContent: text }));
  drawWith(() => ({ name: 'browser', createCanvas }));
  tell(words('line.connecting'));
  open(kit, root).catch((error) => {
    tell(words('line.failed'));
    reportError(error);
  });
}
