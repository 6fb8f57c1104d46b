// The offer to play what has happened since the last visit.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS } from '../icons.tsx';
import { Button } from '../panel/controls.tsx';
import { keep, recall } from '../storage.ts';
import { Key } from './bar.tsx';
import { studyPhrases } from './words.ts';

/** Steps of the timeline: the last that the viewer has seen, and the last of all. */
export interface Stretch {
  readonly from: number;
  readonly last: number;
}

/** A player's own last move counts as a visit, whatever it was made on. */
async function missedSince(connection: Connection, seen: number | undefined): Promise<Stretch | undefined> {
  const { versions, lastOwn } = await connection.timeline();
  const from = Math.max(
    lastOwn,
    versions.findLastIndex((version) => version <= (seen ?? -1)),
  );
  const last = versions.length - 1;
  const isNewcomer = seen === undefined && lastOwn === 0;
  return from < last && !isNewcomer ? { from, last } : undefined;
}

/** A visit ends when the page is hidden or loses its line. Returns what was missed, and the way to forget it. */
export function useMissed(desk: PageDesk, connection: Connection): [Stretch | undefined, () => void] {
  const { matchId, viewer, version, isFirst, own } = desk.liveUpdate;
  const [missed, setMissed] = useState<Stretch & { readonly serial?: number }>();
  const key = `seen.${matchId}.${viewer}`;
  useEffect(() => {
    const visit = (wasAway: boolean): void => {
      if (document.hidden) return;
      const seen = recall<number>(key);
      keep(key, version);
      if (!wasAway || seen === version || (seen === undefined && !own)) return;
      missedSince(connection, seen).then(
        (stretch) => stretch && setMissed({ ...stretch, serial: own?.serial }),
        // The slider is still there.
        () => {},
      );
    };
    const comeBack = (): void => visit(true);
    visit(isFirst);
    document.addEventListener('visibilitychange', comeBack);
    return () => document.removeEventListener('visibilitychange', comeBack);
  }, [version]);
  // Whoever has begun to play has declined.
  const isPlaying = desk.begun !== undefined || desk.plan.length > 0;
  useEffect(() => setMissed(undefined), [isPlaying]);
  return [missed?.serial === own?.serial ? missed : undefined, () => setMissed(undefined)];
}

interface Props {
  readonly desk: PageDesk;
  readonly stretch: Stretch;
  onPlay(): void;
  onDismiss(): void;
}

export function Missed({ desk, stretch: { from, last }, onPlay, onDismiss }: Props): JSX.Element {
  const say = studyPhrases.in(desk.language);
  return (
    <div class="missed" role="status">
      <p>{say('missed', { count: last - from })}</p>
      <Button name="catch-up" look="primary" onPress={onPlay}>
        {say('missed.play')}
      </Button>
      <Key name="dismiss" label={say('missed.dismiss')} icon={ICONS.cross} onPress={onDismiss} />
    </div>
  );
}
