import { commandGroup, option, PICKED, REQUIRED, type Typing } from '../src/discord/command.ts';
import { requireGame, TABLE_GAMES } from '../src/discord/command-games.ts';
import type { Option } from '../src/discord/components.ts';
import { settle } from '../src/discord/doubt.ts';
import type { Exchange } from '../src/discord/exchange.ts';
import { perform } from '../src/discord/routes/play.ts';
import { askUmpire } from '../src/discord/routes/umpire.ts';
import { requestForm } from '../src/discord/screens/umpire.ts';
import { readName, suggestPlaces } from '../src/discord/typed.ts';
import type { Value } from '../src/engine/decision.ts';
import { contender } from '../src/host/match/queries.ts';
import type { Match } from '../src/store/records.ts';
import { identify, suggest, type Term } from '../src/text/names.ts';

/** Shorter texts are a profile's abbreviations, such as W and WS, which are all one slip apart. */
const SHORTEST_SLIPPED = 4;
const piece = option('text', { en: ['from', 'Which piece'], fr: ['depuis', 'Quelle pièce'] }, PICKED);
const why = option('text', {
  en: ['why', 'The rule that you are applying'],
  fr: ['pourquoi', 'La règle que vous appliquez'],
});

async function tableFor(exchange: Exchange): Promise<Match> {
  const match = await exchange.match();
  requireGame(match, TABLE_GAMES);
  contender(match, exchange.actor.personId);
  return match;
}

async function ask(exchange: Exchange): Promise<void> {
  const match = await tableFor(exchange);
  const text = exchange.typed.text('text');
  const reason = exchange.typed.text('why');
  if (text) await askUmpire(exchange, match, text, reason);
  else await exchange.form(requestForm(exchange.present(match), text, reason));
}

/** A stat or a state, without its slip of spelling. What is none of them is left for the rules, which list those there are. */
function spelt(exchange: Exchange, text: string, terms: readonly Term<string>[] = []): string {
  const found = identify(text, text.length < SHORTEST_SLIPPED ? [] : terms);
  return found.kind === 'unknown' ? text : settle(exchange, text, found, String);
}

async function run(exchange: Exchange): Promise<void> {
  const match = await tableFor(exchange);
  const presenter = exchange.present(match);
  const { settable } = presenter.narrator('bare');
  const args: Record<string, Value> = { deed: exchange.typed.line.subcommand ?? '' };
  for (const name of ['dice', 'from', 'to', 'stat', 'value', 'why']) {
    const text = exchange.typed
      .text(name)
      ?.replace(/\s+/g, ' ')
      .trim()
      .slice(0, name === 'why' ? 300 : 60);
    if (!text) continue;
    if (name === 'from') args.from = readName(exchange, presenter, 'from', text);
    else if (name === 'stat') args.stat = spelt(exchange, text, settable?.());
    else if (name === 'value') args.value = spelt(exchange, text, settable?.(String(args.stat)));
    else args[name] = text;
  }
  await perform(exchange, match, { verb: 'umpire', args });
}

async function suggestSetting(visit: Typing): Promise<Option[]> {
  const { options } = visit.interaction;
  const { name, value: typed } = options.getFocused(true);
  if (name === 'from') return suggestPlaces(visit);
  const narrator = visit.present(await visit.match()).narrator('bare');
  const terms = narrator.settable?.(name === 'value' ? (options.getString('stat') ?? '') : undefined) ?? [];
  return suggest(typed, terms).map((value) => ({ label: value, value }));
}

export const umpire = commandGroup(
  {
    en: ['umpire', 'Do what I do not model'],
    fr: ['arbitre', 'Faire ce que je ne gère pas'],
  },
  [
    {
      wording: {
        en: ['ask', 'A roll and its consequences, or several changes at once'],
        fr: ['demander', 'Un jet et ses conséquences, ou plusieurs changements à la fois'],
      },
      options: [
        option('text', {
          en: ['text', 'Such as: roll D6, on 4+ 7 loses D3 wounds. A form opens if left out'],
          fr: ['texte', 'Par exemple : lancer D6, sur 4+ 7 perd D3 blessures. Un formulaire s’ouvre sinon'],
        }),
        why,
      ],
      run: ask,
    },
    {
      wording: { en: ['roll', 'Roll dice, for all to see'], fr: ['dés', 'Lancer des dés, aux yeux de tous'] },
      options: [
        option('text', { en: ['dice', 'Such as 2D6 or D20+1'], fr: ['dés', 'Par exemple 2D6 ou D20+1'] }, REQUIRED),
        why,
      ],
      run,
    },
    {
      wording: { en: ['move', 'Put a piece somewhere'], fr: ['placer', 'Placer une pièce quelque part'] },
      options: [
        piece,
        option(
          'text',
          { en: ['to', 'A square, a point or a path'], fr: ['vers', 'Une case, un point ou un trajet'] },
          REQUIRED,
        ),
        why,
      ],
      suggest: suggestPlaces,
      run,
    },
    {
      wording: {
        en: ['set', 'Change a piece’s state or a stat'],
        fr: ['changer', 'Changer l’état ou une caractéristique d’une pièce'],
      },
      options: [
        piece,
        option(
          'text',
          { en: ['stat', 'Such as wounds, state or WS'], fr: ['caractéristique', 'Par exemple blessures, état ou CC'] },
          PICKED,
        ),
        option('text', { en: ['value', 'Its new value'], fr: ['valeur', 'Sa nouvelle valeur'] }, PICKED),
        why,
      ],
      suggest: suggestSetting,
      run,
    },
  ],
  'anywhere',
  TABLE_GAMES,
);
