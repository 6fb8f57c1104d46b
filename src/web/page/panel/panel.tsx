// Beside the board on a wide screen; under it on a phone, as a sheet of three heights.
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Thing } from '../../../picture/board.ts';
import type { PageDesk } from '../desk.ts';
import { ICONS, Icon } from '../icons.tsx';
import type { Scenery } from '../stage/stage.tsx';
import { Log, Primer, Standings, TextBoard } from './pages.tsx';
import { Play } from './play.tsx';

/** Beside the board, as in style.css, and tall enough to show the question above the tabs. */
const WIDE = matchMedia('((min-width: 820px) or (min-aspect-ratio: 4/3)) and (min-height: 560px)');
const TABS = ['play', 'players', 'log', 'text', 'help'] as const;
const HEIGHTS = ['low', 'half', 'high'] as const;
/** In pixels. */
const SWIPE = 30;

type Tab = (typeof TABS)[number];

function useWide(): boolean {
  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    const follow = (): void => setWide(WIDE.matches);
    WIDE.addEventListener('change', follow);
    return () => WIDE.removeEventListener('change', follow);
  }, []);
  return isWide;
}

export function Panel({ desk, scenery }: { readonly desk: PageDesk; readonly scenery?: Scenery }): JSX.Element {
  const { words, begun, plan, update } = desk;
  const isWide = useWide();
  const [chosen, setTab] = useState<Tab>('play');
  const [height, setHeight] = useState(1);
  const pressedAt = useRef(0);
  const tabs = isWide ? TABS.slice(1) : TABS;
  const tab = tabs.includes(chosen) ? chosen : 'players';
  const open = (next: Tab): void => {
    setTab(next);
    setHeight(Math.max(height, 1));
  };
  const question = update.own?.isAsked ? update.own.serial : undefined;
  // While only its origin is chosen, an action goes on from the board.
  const needsPanel = begun !== undefined && (begun.args.from === undefined || begun.args.to !== undefined);
  useEffect(() => {
    if (!isWide && question !== undefined) open('play');
  }, [question]);
  useEffect(() => {
    if (!isWide && (needsPanel || desk.warning)) open('play');
  }, [begun, desk.warning]);
  const swipe = ({ clientY }: PointerEvent): void => {
    const rise = pressedAt.current - clientY;
    if (Math.abs(rise) > SWIPE) setHeight(Math.min(Math.max(height + Math.sign(rise), 0), HEIGHTS.length - 1));
  };
  const use = (thing: Thing): void => scenery?.keyboard.use(thing);
  const page = {
    play: () => <Play desk={desk} />,
    players: () => <Standings desk={desk} />,
    log: () => <Log desk={desk} />,
    text: () => <TextBoard desk={desk} things={scenery?.viewport.board.things() ?? []} onUse={use} />,
    help: () => <Primer desk={desk} />,
  }[tab];
  const isOwed = question !== undefined || plan.length > 0;
  return (
    <div class={`panel ${HEIGHTS[height]}`}>
      {isWide && (
        <div class="scroll upper">
          <Play desk={desk} />
        </div>
      )}
      <nav
        aria-label={words('tabs')}
        onPointerDown={({ clientY }) => {
          pressedAt.current = clientY;
        }}
        onPointerUp={swipe}
      >
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            name="tab"
            value={each}
            class={each === 'play' && isOwed ? 'owed' : undefined}
            aria-current={each === tab}
            onClick={() => open(each)}
          >
            {words(`tab.${each}`)}
          </button>
        ))}
        {!isWide && (
          <button
            type="button"
            name="sheet"
            aria-label={words(height === 2 ? 'sheet.lower' : 'sheet.raise')}
            onClick={() => setHeight((height + 1) % HEIGHTS.length)}
          >
            <Icon path={height === 2 ? ICONS.down : ICONS.up} />
          </button>
        )}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a page of text alone must scroll by keyboard too. */}
      <div key={tab} class="scroll" tabIndex={0}>
        {page()}
      </div>
    </div>
  );
}
