import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Language, listOf } from '../../../text/language.ts';
import type { PageDesk } from '../desk.ts';
import { voicesOf } from '../voices.ts';
import { phrases } from '../words.ts';

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function timeLeft(language: Language, seconds: number): string {
  const [unit, size] = UNITS.find(([, length]) => seconds >= length * 2) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(language, { style: 'short' }).format(Math.floor(seconds / size), unit);
}

/** Whom the table waits for, or why it does not. */
export function attendance({ update, now, words, language, scene }: PageDesk): string {
  const { status, isPaused, waiting, own } = update;
  if (status === 'finished') return words('finished');
  if (isPaused) return words('paused');
  if (own?.isDelegated) return words('delegated');
  if (!waiting) return now.teller.headline();
  const { player } = voicesOf(language, scene.names).panel;
  return now.teller.call(waiting.kind, listOf(language, waiting.seats.map(player)));
}

export function Deadline({ desk: { update, language } }: { readonly desk: PageDesk }): JSX.Element | null {
  const [time, setTime] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setTime(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const dueAt = update.isPaused ? undefined : update.waiting?.dueAt;
  if (!dueAt) return null;
  const due = new Date(dueAt);
  const whole = due.toLocaleString(language, { weekday: 'long', hour: 'numeric', minute: '2-digit' });
  return (
    <time dateTime={due.toISOString()} title={whole}>
      {phrases.in(language)('due', { when: timeLeft(language, Math.max(0, (dueAt - time) / 1000)) })}
    </time>
  );
}
