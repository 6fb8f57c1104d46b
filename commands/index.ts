import type { Command } from '../src/discord/command.ts';
import { advance } from './advance.ts';
import { alliance } from './alliance.ts';
import { ally } from './ally.ts';
import { appoint } from './appoint.ts';
import { attack } from './attack.ts';
import { award } from './award.ts';
import { capital } from './capital.ts';
import { confidence } from './confidence.ts';
import { convert } from './convert.ts';
import { defend } from './defend.ts';
import { disagree } from './disagree.ts';
import { done } from './done.ts';
import { engage } from './engage.ts';
import { game } from './game.ts';
import { infiltrate } from './infiltrate.ts';
import { library } from './library.ts';
import { me } from './me.ts';
import { move } from './move.ts';
import { next } from './next.ts';
import { odds } from './odds.ts';
import { orders } from './orders.ts';
import { place } from './place.ts';
import { recall } from './recall.ts';
import { reinforce } from './reinforce.ts';
import { resign } from './resign.ts';
import { roll } from './roll.ts';
import { share } from './share.ts';
import { spread } from './spread.ts';
import { succeed } from './succeed.ts';
import { trade } from './trade.ts';
import { vote } from './vote.ts';

export const COMMANDS: readonly Command[] = [
  game,
  alliance,
  orders,
  odds,
  me,
  library,
  vote,
  place,
  spread,
  recall,
  capital,
  award,
  trade,
  reinforce,
  attack,
  ally,
  engage,
  defend,
  share,
  disagree,
  roll,
  infiltrate,
  advance,
  move,
  done,
  next,
  resign,
  confidence,
  appoint,
  succeed,
  convert,
];
