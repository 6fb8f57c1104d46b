// Adding and removing a map's borders, from selects or from typed names.
import { remarksFrom, Unreadable } from '../../files/remarks.ts';
import type { BorderChange, MapTerritory } from '../../games/map-editor.ts';
import { changeBorders, type OpenMap, openMap } from '../../host/club/borders.ts';
import { decline } from '../../host/declined.ts';
import { bold, escapeText } from '../../text/escape.ts';
import { alternativesOf, listOf } from '../../text/language.ts';
import { fold, identify } from '../../text/names.ts';
import { isWindow } from '../components.ts';
import type { Exchange, Route } from '../exchange.ts';
import { holdForm } from '../held-forms.ts';
import { figuresOf, itemById } from '../items.ts';
import { type BorderPlace, type BorderReview, bordersForm, bordersScreen } from '../screens/borders.ts';
import { borderWords } from '../words/borders.ts';
import { previewOf } from './library.ts';

const MOST_CHANGES = 25;
const CANDIDATES_SHOWN = 4;

const slips = remarksFrom(borderWords);

type Opened = OpenMap & BorderReview;
type Neighbours = Readonly<Record<BorderChange['does'], readonly MapTerritory[]>>;

function reviewOf(exchange: Exchange, map: OpenMap): Opened {
  const { language } = exchange;
  const { compare } = new Intl.Collator(language, { numeric: true });
  const territories = map.editor
    .territories(map.item.content)
    .sort((a, b) => compare(a.names[language], b.names[language]));
  return { ...map, language, territories, figures: figuresOf(exchange, map.item) };
}

async function open(exchange: Exchange, id: string | undefined): Promise<Opened> {
  return reviewOf(exchange, await openMap(exchange.host, exchange.actor, await itemById(exchange, id)));
}

function showBorders(exchange: Exchange, map: Opened, place: BorderPlace): Promise<void> {
  return exchange.showWith(bordersScreen(map, place), () => previewOf(exchange, map.item));
}

function territoryIn({ territories }: Opened, id: string | undefined): MapTerritory | undefined {
  return territories.find((territory) => territory.id === id);
}

function territoryNamed({ territories, language }: Opened, text: string): MapTerritory {
  const found = identify(
    text,
    territories.map((value) => ({ value, names: [value.names.en, value.names.fr] })),
  );
  if (found.kind === 'sure') return found.value;
  if (found.kind === 'unknown') return slips.refuse('unknown', { text });
  const names = found.candidates.slice(0, CANDIDATES_SHOWN).map((candidate) => candidate.names[language]);
  // A remark would clip the list.
  const doubt = borderWords.in(language)('doubt', { text, names: alternativesOf(language, names) });
  throw new Unreadable({ text: { en: doubt, fr: doubt } });
}

/** Commas part names too, unless the line is one name. */
function namesIn({ territories, language }: Opened, text = ''): string[] {
  const whole = new Set(territories.map(({ names }) => fold(names[language])));
  const names = text.split('\n').flatMap((line) => (whole.has(fold(line)) ? line : line.split(/[,;]/)));
  return names.map((name) => name.trim()).filter(Boolean);
}

/** Additions come first, so that one form can move an island's only link. */
async function correct(exchange: Exchange, map: Opened, from: MapTerritory, neighbours: Neighbours): Promise<void> {
  const { host, clubId, language } = exchange;
  const changes = (['add', 'remove'] as const).flatMap((does) =>
    neighbours[does].map(({ id }): BorderChange => ({ between: [from.id, id], does })),
  );
  const revised = reviewOf(exchange, await changeBorders(host, clubId, map, changes));
  const told = (phrase: 'added' | 'removed', others: readonly MapTerritory[]): string[] => {
    const names = listOf(
      language,
      others.map((other) => bold(other.names[language])),
    );
    return others.length > 0 ? [borderWords.in(language)(phrase, { name: bold(from.names[language]), names })] : [];
  };
  const news = [...told('added', neighbours.add), ...told('removed', neighbours.remove)];
  await showBorders(exchange, revised, { chosen: territoryIn(revised, from.id), news });
}

function causeOf({ language }: Exchange, error: unknown): string {
  if (!(error instanceof Unreadable)) throw error;
  return `⚠️ ${escapeText(error.remark.text[language])} ${borderWords.in(language)('unchanged')}`;
}

async function pick(exchange: Exchange, [id, from, list = '', value]: readonly string[]): Promise<void> {
  const map = await open(exchange, id);
  const chosen = territoryIn(map, from);
  if (isWindow(value)) return exchange.show(bordersScreen(map, { chosen, windows: { [list]: value } }));
  const picked = territoryIn(map, value) ?? decline('stale');
  if (!chosen || list === 'which') return showBorders(exchange, map, { chosen: picked });
  try {
    await correct(exchange, map, chosen, { add: [], remove: [], [list]: [picked] });
  } catch (error) {
    await showBorders(exchange, map, { chosen, news: [causeOf(exchange, error)] });
  }
}

async function correctTyped(exchange: Exchange, [id]: readonly string[]): Promise<void> {
  const { answers, interaction, language } = exchange;
  const map = await open(exchange, id);
  const typed = { from: answers.text('from'), add: answers.text('add'), remove: answers.text('remove') };
  try {
    const added = namesIn(map, typed.add);
    const removed = namesIn(map, typed.remove);
    if (added.length + removed.length > MOST_CHANGES) slips.refuse('too-many', { max: MOST_CHANGES });
    const from = territoryNamed(map, typed.from ?? '');
    if (added.length + removed.length === 0) return await showBorders(exchange, map, { chosen: from });
    const named = (names: readonly string[]): MapTerritory[] => [
      ...new Set(names.map((name) => territoryNamed(map, name))),
    ];
    await correct(exchange, map, from, { add: named(added), remove: named(removed) });
  } catch (error) {
    const lines = [causeOf(exchange, error)];
    await exchange.remark({ ...holdForm(interaction.id, bordersForm(map, typed), language), lines });
  }
}

export const borderRoutes: Record<string, Route> = {
  borders: async (exchange, [id]) => showBorders(exchange, await open(exchange, id), {}),
  border: pick,
  async 'border-form'(exchange, [id, from]) {
    const map = await open(exchange, id);
    await exchange.form(bordersForm(map, { from: territoryIn(map, from)?.names[exchange.language] }));
  },
  'border-typed': correctTyped,
};
