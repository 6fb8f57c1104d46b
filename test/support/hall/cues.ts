// The worst moments to die.

/** In answered requests, so that a slow machine has as much play between two kills as a quick one. */
const LONGEST_STRETCH = 40;
const PATIENCE = 40;
/** In milliseconds. */
const PATIENCE_FOR_PICTURES = 20_000;

const ANY_MOMENT = { name: 'it played' };

function isAction({ pressed = '', answer }) {
  const [route, matchId, serial] = pressed.split('|');
  return ['do', 'pick', 'go', 'confirm'].includes(route) && !answer.includes(`|${matchId}|${serial}|`);
}

function isPlan({ pressed = '', answer }) {
  return /^keep(-pick)?\|/.test(pressed) || (/^(do|pick|go|confirm)\|/.test(pressed) && answer.includes('Your plan'));
}

/** One that `isRare` is watched for from the start. */
export const CUES = [
  { name: 'an action was stored', isNow: isAction },
  { name: 'a board’s request was stored', isNow: ({ boardAnswer }) => boardAnswer?.kind === 'done' },
  { name: 'a plan was stored', isNow: isPlan },
  { name: 'Discord took a picture', isNow: ({ hasPicture }) => hasPicture, waitsForPictures: true },
  ANY_MOMENT,
  { name: 'a game was conceded', isNow: ({ pressed }) => pressed?.startsWith('concede|'), isRare: true },
  { name: 'Discord made a thread', isNow: ({ made }) => made === 'threads', isRare: true },
  { name: 'Discord took a message', isNow: ({ made }) => made === 'messages' },
];

/** Has the hall play, and kills its bot. The answer that the cue saw is lost. Returns the moment's name. */
export async function killOn(hall, { name, isNow, isRare, waitsForPictures }) {
  const { exited } = hall.bots[0];
  let death = null;
  const kill = (moment) => {
    hall.watch = undefined;
    death ??= Promise.all([hall.stop('SIGKILL'), hall.pause()]).then(() => moment);
    return death;
  };
  const playFor = (requests) => {
    const goal = hall.answered + requests;
    return hall.until(() => death !== null || hall.answered >= goal);
  };
  const stretch = hall.random.roll(LONGEST_STRETCH);
  hall.resume();
  if (!isRare) await playFor(stretch);
  if (!isNow) return kill(name);

  hall.watch = (moment) => {
    if (!isNow(moment)) return undefined;
    void kill(name);
    return exited.then(() => new Response(null, { status: 502 }));
  };
  await playFor(PATIENCE + (isRare ? stretch : 0));
  if (waitsForPictures) {
    // Drawing gives way to play, and on a busy machine would never have its turn.
    await hall.pause();
    const deadline = performance.now() + PATIENCE_FOR_PICTURES;
    await hall.until(() => death !== null || performance.now() > deadline);
  }
  return kill(ANY_MOMENT.name);
}
