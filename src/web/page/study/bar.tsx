// The strip under the board, while it shows something other than the game as it stands.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PageDesk } from '../desk.ts';
import { ICONS, Icon } from '../icons.tsx';
import { Markup } from '../markup.tsx';
import { studyPhrases } from './words.ts';

interface KeyProps {
  readonly name: string;
  readonly label: string;
  readonly icon: string;
  readonly isOn?: boolean;
  readonly isIdle?: boolean;
  onPress(): void;
}

/** One that has nothing to do keeps the focus, which a disabled button would drop. */
export function Key({ name, label, icon, isOn, isIdle, onPress }: KeyProps): JSX.Element {
  return (
    <button
      type="button"
      class="key"
      name={name}
      title={label}
      aria-label={label}
      aria-pressed={isOn}
      aria-disabled={isIdle}
      onClick={isIdle ? undefined : onPress}
    >
      <Icon path={icon} />
    </button>
  );
}

interface Props {
  readonly desk: PageDesk;
  readonly title: string;
  readonly note: string;
  readonly children: ComponentChildren;
  onLeave(): void;
}

export function Bar({ desk, title, note, children, onLeave }: Props): JSX.Element {
  const say = studyPhrases.in(desk.language);
  const { version } = desk.liveUpdate;
  const left = useRef(version);
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => section.current?.focus({ preventScroll: true }), []);
  return (
    <section ref={section} class="study" tabIndex={-1} aria-label={title}>
      <p class="about" role="status">
        <strong>{title}</strong> <Markup text={note} /> {version !== left.current && <strong>{say('moved-on')}</strong>}
      </p>
      <div class="keys">
        {children}
        <Key name="leave" label={say('leave')} icon={ICONS.cross} onPress={onLeave} />
      </div>
    </section>
  );
}
