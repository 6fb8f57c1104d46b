// The moments that decided a game, in words.

import type { Causes, Moment } from '../../games/moments.ts';
import { EMBLEMS } from '../../picture/emblems.ts';
import { clip } from '../../text/escape.ts';
import { Presenter } from '../presenter.ts';
import { storyWords } from '../words/story.ts';

const LONGEST_LINE = 240;
const MOST_LINES = 2;
/** Of the swing: what did less than this of it was not its cause. */
const MINOR = 1 / 3;

function signed(points: number): string {
  if (points === 0) return '0';
  return points > 0 ? `+${points}` : `−${-points}`;
}

/** In whole points, which add up to the swing that is shown. */
function causeLine(presenter: Presenter, { before, after }: Moment, causes: Causes): string {
  const swing = Math.round(after * 100) - Math.round(before * 100);
  const luck = Math.round(causes.luck * 100);
  const isMinor = (points: number): boolean => points / swing < MINOR;
  let cause: 'luck' | 'choice' | 'both' = 'both';
  if (isMinor(luck)) cause = 'choice';
  else if (isMinor(swing - luck)) cause = 'luck';
  return storyWords.in(presenter.language)(`moment.${cause}`, {
    luck: signed(luck),
    choice: signed(swing - luck),
    chooser: presenter.player(causes.chooser),
  });
}

/** A story marks what matters, such as a death, with a sign other than a die or a player's emblem. */
function isNews(line: string): boolean {
  return /^(?!🎲)\p{Extended_Pictographic}/u.test(line) && !EMBLEMS.some(({ emoji }) => line.startsWith(emoji));
}

function climaxLines({ match, language }: Presenter, { climax }: Causes): string[] {
  if (!climax) return [];
  const story = new Presenter(match, language, 'spectator', climax.view).narrator().story(climax.events, false);
  const deeds = story.filter((line) => !line.startsWith('▸'));
  const news = deeds.filter(isNews);
  return (news.length > 0 ? news : deeds)
    .slice(-MOST_LINES)
    .map((line) => `> ${line.length > LONGEST_LINE ? clip(line.replaceAll('**', ''), LONGEST_LINE) : line}`);
}

export function momentLines(presenter: Presenter, moments: readonly Moment[]): string[] {
  const { match, language } = presenter;
  const say = storyWords.in(language);
  const breaches = match.pacts.flatMap(({ breaches = [] }) => breaches);
  const lines = moments.flatMap((moment, at) => {
    const { round, seat, before, after, causes } = moment;
    const isFirstOfRound = moments[at - 1]?.round !== round;
    const traitors = new Set(
      breaches.flatMap((breach) => (isFirstOfRound && breach.round === round ? breach.seat : [])),
    );
    const roundName = presenter.narrator().roundName?.(round) ?? say('round', { round });
    const heading = [
      say('moment', { number: at + 1, round: roundName, player: presenter.player(seat), before, after }),
      causes && causeLine(presenter, moment, causes),
      traitors.size > 0 && say('moment.breach', { players: presenter.players([...traitors]) }),
    ];
    return [heading.filter(Boolean).join(' '), ...(causes ? climaxLines(presenter, causes) : [])];
  });
  return lines.length > 0 ? [say('moments', { count: moments.length }), ...lines] : [];
}
