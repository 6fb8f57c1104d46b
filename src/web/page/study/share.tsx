import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../text/language.ts';
import type { OwnSeat } from '../../protocol.ts';
import type { Connection } from '../connection.ts';
import type { PageDesk } from '../desk.ts';
import { Markup } from '../markup.tsx';
import { Button } from '../panel/controls.tsx';
import { saveFile } from '../save-file.ts';
import type { Viewport } from '../stage/viewport.ts';
import { voicesOf } from '../voices.ts';
import { photograph } from './sketch.ts';
import { studyPhrases } from './words.ts';

interface Props {
  readonly desk: PageDesk;
  readonly connection: Connection;
  readonly viewport: Viewport;
  /** With what to tell the player. */
  onSent(news: string): void;
}

/** Where the sandbox's picture goes: to one of the seat's talks, or to a file. */
export function Share({ desk, connection, viewport, onSent }: Props): JSX.Element {
  const { language, scene } = desk;
  const { own, viewer } = desk.liveUpdate;
  const say = studyPhrases.in(language);
  const [isSending, setSending] = useState(false);
  const [warning, setWarning] = useState<string>();
  const picture = (): Promise<Blob> => photograph(viewport, say('sandbox.stamp'));
  const othersIn = ({ members }: OwnSeat['talks'][number]): string =>
    listOf(language, members.filter((seat) => seat !== viewer).map(voicesOf(language, scene.names).panel.player));

  const send = async (talk: OwnSeat['talks'][number]): Promise<void> => {
    if (isSending) return;
    setSending(true);
    const answer = await picture()
      .then((blob) => connection.post(talk.id, blob))
      .catch(() => undefined);
    setSending(false);
    if (answer?.kind === 'done') onSent(say('share.sent', { players: othersIn(talk) }));
    else setWarning(answer?.kind === 'declined' ? answer.text[language] : say('share.failed'));
  };
  const save = async (): Promise<void> => saveFile('sandbox.png', await picture());

  const talks = own?.talks ?? [];
  return (
    <div class="share" aria-busy={isSending}>
      <p role={warning ? 'alert' : undefined}>
        <Markup text={warning ?? say(own && talks.length === 0 ? 'share.none' : 'share.warning')} />
      </p>
      {talks.map((talk) => (
        <Button key={talk.id} name="talk" value={talk.id} look="primary" onPress={() => void send(talk)}>
          {say('share.to', { players: othersIn(talk) })}
        </Button>
      ))}
      <Button name="save" onPress={() => void save()}>
        {say('share.save')}
      </Button>
    </div>
  );
}
