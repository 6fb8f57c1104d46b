import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Dice } from '../../../engine/dice.ts';
import type { Update } from '../../protocol.ts';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS } from '../icons.tsx';
import { Button } from '../panel/controls.tsx';
import type { Scenery } from '../stage/stage.tsx';
import { voicesOf } from '../voices.ts';
import { Bar, Key } from './bar.tsx';
import { Sandbox } from './sandbox.ts';
import { Share } from './share.tsx';
import { Sketch } from './sketch.ts';
import { studyPhrases } from './words.ts';

const ANY_DICE: Dice = { roll: (sides) => 1 + Math.floor(Math.random() * sides) };

interface Props {
  readonly desk: PageDesk;
  readonly connection: Connection;
  readonly scenery: Scenery;
  onLeave(): void;
}

export function SandboxBar({ desk, connection, scenery: { viewport, gestures }, onLeave }: Props): JSX.Element {
  const { language, scene } = desk;
  const say = studyPhrases.in(language);
  const [sandbox] = useState(() => new Sandbox(desk.kit, desk.liveUpdate, ANY_DICE));
  const [sketch] = useState(() => new Sketch());
  const [tool, setTool] = useState<'arrows' | 'share'>();
  /** It is shown until the next try. */
  const [news, setNews] = useState<{ text: string; update: Update }>();
  const toggle = (pressed: typeof tool): void => setTool(tool === pressed ? undefined : pressed);

  /** While the player draws, the board asks nothing, and so has no marks of its own. */
  const show = (isNews = true): void => {
    const { own, isFirst } = sandbox.update;
    desk.borrow({
      update: { ...sandbox.update, isFirst: isFirst || !isNews, own: tool ? null : own },
      async send(intent) {
        const answer = sandbox.play(intent);
        if (answer.kind === 'done') show();
        return answer;
      },
    });
  };
  useLayoutEffect(() => {
    viewport.overlay = (context, camera) => sketch.draw(context, camera);
    return () => {
      viewport.overlay = undefined;
      desk.borrow(undefined);
    };
  }, []);
  useLayoutEffect(() => {
    show(false);
    if (tool !== 'arrows') return undefined;
    gestures.claim = (pointer) => sketch.grab(pointer, sandbox.depth);
    viewport.onTap = (pointer) => sketch.tap(pointer, sandbox.depth);
    viewport.element.focus({ preventScroll: true });
    return () => {
      gestures.claim = undefined;
      viewport.onTap = undefined;
      sketch.tail = undefined;
    };
  }, [tool]);

  const skip = (): void => {
    sandbox.skip();
    show();
  };
  /** The last arrow or the last try, whichever came later. */
  const takeBack = (): void => {
    if (sketch.arrows.at(-1)?.depth === sandbox.depth) sketch.arrows.pop();
    else sandbox.takeBack();
    show(false);
  };
  const sent = (text: string): void => {
    setTool(undefined);
    setNews({ text, update: sandbox.update });
  };

  const { viewer } = sandbox.update;
  const player = sandbox.isForAnother && viewer !== 'spectator' && voicesOf(language, scene.names).panel.player(viewer);
  const receipt = news?.update === sandbox.update && !tool ? news.text : undefined;
  const usual = player ? say('sandbox.other', { player }) : say('sandbox.note');
  return (
    <Bar
      desk={desk}
      title={say('sandbox.title')}
      note={tool === 'arrows' ? say('sandbox.drawing') : (receipt ?? usual)}
      onLeave={onLeave}
    >
      {tool === 'share' && <Share desk={desk} connection={connection} viewport={viewport} onSent={sent} />}
      {sandbox.maySkip && (
        <Button name="skip" look="primary" onPress={skip}>
          {say('sandbox.skip')}
        </Button>
      )}
      <Key
        name="take-back"
        label={say('sandbox.undo')}
        icon={ICONS.undo}
        isIdle={sandbox.depth + sketch.arrows.length === 0}
        onPress={takeBack}
      />
      <Key
        name="arrows"
        label={say('sandbox.arrows')}
        icon={ICONS.arrow}
        isOn={tool === 'arrows'}
        onPress={() => toggle('arrows')}
      />
      <Key
        name="share"
        label={say('share')}
        icon={ICONS.send}
        isOn={tool === 'share'}
        onPress={() => toggle('share')}
      />
    </Bar>
  );
}
