// The stage, and the two ways to study the game on it: the replay and the sandbox.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board, Tool } from '../../../picture/board.ts';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS } from '../icons.tsx';
import { type Scenery, Stage } from '../stage/stage.tsx';
import { Missed, useMissed } from './missed.tsx';
import { ReplayBar } from './replay-bar.tsx';
import { SandboxBar } from './sandbox-bar.tsx';
import { studyPhrases } from './words.ts';

type Study = { readonly kind: 'sandbox' } | { readonly kind: 'replay'; readonly last: number; readonly from?: number };

interface Props {
  readonly desk: PageDesk;
  readonly board: Board;
  readonly connection: Connection;
  readonly scenery: Scenery | undefined;
  readonly children: ComponentChildren;
  onOpen(scenery: Scenery): void;
}

export function Table({ desk, board, connection, scenery, children, onOpen }: Props): JSX.Element {
  const say = studyPhrases.in(desk.language);
  const [study, setStudy] = useState<Study>();
  const [missed, forget] = useMissed(desk, connection);
  const open = (next: Study): void => {
    forget();
    // The answer to a move that is on its way belongs to the game.
    if (!desk.isBusy) setStudy((present) => present ?? next);
  };
  const leave = (): void => setStudy(undefined);
  const openReplay = (): void => {
    connection.timeline().then(
      ({ versions }) => open({ kind: 'replay', last: versions.length - 1 }),
      () => desk.say({ text: say('replay.failed'), isRefusal: true }),
    );
  };
  const tools: Tool[] = [
    { id: 'replay', label: say('replay'), icon: ICONS.history, press: openReplay },
    { id: 'sandbox', label: say('sandbox'), icon: ICONS.flask, press: () => open({ kind: 'sandbox' }) },
  ];
  const shared = { desk, connection, onLeave: leave };
  return (
    <div class="table" data-study={study?.kind}>
      <Stage desk={desk} board={board} tools={study ? [] : tools} onOpen={onOpen}>
        {missed && !study && (
          <Missed desk={desk} stretch={missed} onPlay={() => open({ kind: 'replay', ...missed })} onDismiss={forget} />
        )}
        {children}
      </Stage>
      {study?.kind === 'replay' && <ReplayBar {...shared} last={study.last} from={study.from} />}
      {study?.kind === 'sandbox' && scenery && <SandboxBar {...shared} scenery={scenery} />}
    </div>
  );
}
