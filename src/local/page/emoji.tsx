// Discord brings its own emoji. A browser without an emoji font would show every player as the same empty box.
import type { ComponentChildren } from 'preact';

const EMBLEMS: Readonly<Record<string, { sign: string; colour: string }>> = {
  '🔵': { sign: '●', colour: '#2470d8' },
  '🟥': { sign: '■', colour: '#d8303f' },
  '⭐': { sign: '★', colour: '#ffdf3d' },
  '💚': { sign: '♥', colour: '#4fcf9c' },
  '🔶': { sign: '◆', colour: '#f07f13' },
  '🛡️': { sign: '▼', colour: '#7a5cc0' },
};
const EMOJI = /(\p{Emoji_Presentation}\ufe0f?|\p{Extended_Pictographic}\ufe0f)/u;

/** Only an emoji font paints in colour when told to paint in black. */
function hasEmojiFont(): boolean {
  const context = document.createElement('canvas').getContext('2d');
  context?.fillText('🟥', 0, 12);
  return context?.getImageData(0, 0, 16, 16).data.some((value, at) => at % 4 === 0 && value > 0) ?? true;
}

const HAS_FONT = hasEmojiFont();

/** Without the font, emblems become coloured signs, and the other emoji, which only decorate, are hidden. */
export function legible(text: string | undefined): ComponentChildren {
  if (HAS_FONT) return text;
  return text?.split(EMOJI).map((part, at) => {
    if (at % 2 === 0) return part;
    const emblem = EMBLEMS[part];
    if (!emblem) return <span hidden>{part}</span>;
    return (
      <span class="emblem" style={{ color: emblem.colour }} data-sign={emblem.sign}>
        <span hidden>{part}</span>
      </span>
    );
  });
}
