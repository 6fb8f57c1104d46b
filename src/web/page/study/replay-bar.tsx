import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS } from '../icons.tsx';
import { Bar, Key } from './bar.tsx';
import { Replay } from './replay.ts';
import { studyPhrases } from './words.ts';

interface Props {
  readonly desk: PageDesk;
  readonly connection: Connection;
  readonly last: number;
  /** Plays at once from this step, and leaves at the end. */
  readonly from?: number;
  onLeave(): void;
}

export function ReplayBar({ desk, connection, last, from, onLeave }: Props): JSX.Element {
  const say = studyPhrases.in(desk.language);
  const [replay] = useState(() => new Replay(desk, connection, last));
  useLayoutEffect(() => {
    if (from === undefined) replay.goTo(last);
    else replay.play(from, onLeave);
    return () => replay.close();
  }, []);
  const { wanted: step, isPlaying, hasFailed } = replay;
  const moment = step === 0 ? say('replay.start') : say('replay.step', { step, last });
  return (
    <Bar desk={desk} title={say('replay.title')} note={hasFailed ? say('replay.failed') : moment} onLeave={onLeave}>
      <Key
        name="play"
        label={say(isPlaying ? 'replay.pause' : 'replay.play')}
        icon={isPlaying ? ICONS.pause : ICONS.play}
        onPress={() => (isPlaying ? replay.pause() : replay.play(step === last ? 0 : step + 1))}
      />
      <Key
        name="earlier"
        label={say('replay.earlier')}
        icon={ICONS.back}
        isIdle={step === 0}
        onPress={() => replay.goTo(step - 1)}
      />
      <input
        type="range"
        name="moment"
        aria-label={say('replay.slider')}
        aria-valuetext={moment}
        min={0}
        max={last}
        value={step}
        onInput={({ currentTarget }) => replay.goTo(currentTarget.valueAsNumber)}
      />
      <Key
        name="later"
        label={say('replay.later')}
        icon={ICONS.forth}
        isIdle={step === last}
        onPress={() => replay.goTo(step + 1)}
      />
    </Bar>
  );
}
