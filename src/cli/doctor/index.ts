// `arbitre doctor`. It only reads, so it can run beside the bot.
import type { Settings } from '../settings.ts';
import { checkBoard } from './board.ts';
import { checkDiscord } from './discord.ts';
import type { Finding } from './finding.ts';
import { checkCanvas, checkDatabase } from './machine.ts';

const MARKS = { ok: 'ok   ', note: 'note ', wrong: 'WRONG' };

function textOf({ verdict, subject, fact, remedy }: Finding): string {
  const line = `${MARKS[verdict]} ${subject}: ${fact}`;
  return remedy ? `${line}\n      ${remedy}` : line;
}

async function* findings(settings: Settings, channelId: string | undefined): AsyncGenerator<Finding> {
  yield* checkDiscord(settings, channelId);
  yield await checkDatabase(settings);
  yield checkCanvas();
  yield* checkBoard(settings);
}

export async function doctor(settings: Settings, channelId: string | undefined): Promise<void> {
  const { token } = settings;
  let faults = 0;
  for await (const finding of findings(settings, channelId)) {
    if (finding.verdict === 'wrong') faults += 1;
    // People paste this when they ask for help, and a proxy's error may quote the request.
    console.log(token ? textOf(finding).replaceAll(token, '[token]') : textOf(finding));
  }
  console.log(faults === 0 ? '\nAll is well.' : `\n${faults} ${faults === 1 ? 'thing' : 'things'} to mend.`);
  process.exitCode = faults === 0 ? 0 : 1;
}
