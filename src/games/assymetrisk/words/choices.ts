// The values of each field: how they are labelled.
import type { Value } from '../../../engine/decision.ts';
import type { Label, Slot } from '../../../engine/narrator.ts';
import type { Territory } from '../rules/board.ts';
import { cardsAt, setValue } from '../rules/cards.ts';
import { isCoupDePoing } from '../rules/combat.ts';
import { sideFrom } from '../rules/position.ts';
import { roomIn } from '../rules/reserve.ts';
import { SETS } from '../rules/state.ts';
import { isSeceding } from '../rules/victory.ts';
import type { Speaker } from './speaker.ts';

function remarkOn({ view, say }: Speaker, { verb, field, given }: Slot, territory: Territory): string | undefined {
  if (view.viewer === 'spectator') return undefined;
  if (verb === 'reinforce') {
    const count = roomIn(view, view.viewer, territory);
    return count < Infinity ? say('choice.room', { count }) : undefined;
  }
  if (verb !== 'attack' || field !== 'to' || given.from === undefined) return undefined;
  if (given.from === territory) return say('choice.inside');
  return isCoupDePoing(view, view.viewer, { from: String(given.from), to: territory }) ? say('choice.coup') : undefined;
}

function labelPlace(speaker: Speaker, slot: Slot, id: string): Label {
  const { view } = speaker;
  const capital = id === view.capital ? speaker.say('capital') : undefined;
  const hint = [speaker.garrison(id), capital, remarkOn(speaker, slot, id)].filter(Boolean).join(' · ');
  return { label: speaker.territory(id), hint };
}

const KEYWORDS = ['once', 'nobody', 'all', 'accept', 'refuse'] as const;

export function labelChoice(speaker: Speaker, slot: Slot, value: Value): Label {
  const { say, view } = speaker;
  const keyword = KEYWORDS.find((word) => word === value);
  if (keyword) return { label: say(`choice.${keyword}`) };
  switch (slot.field) {
    case 'from':
    case 'to':
    case 'territory':
      return labelPlace(speaker, slot, String(value));
    case 'player': {
      const wouldWin = slot.verb === 'next' && isSeceding(view, Number(value));
      return { label: speaker.player(Number(value)), ...(wouldWin && { hint: say('choice.would-win') }) };
    }
    case 'cards':
      return { label: speaker.cards(cardsAt(view.hand, String(value))) };
    case 'with':
      return { label: say('choice.with', { players: speaker.players(sideFrom(String(value))) }) };
    case 'against':
      return { label: speaker.players(sideFrom(String(value))) };
    case 'dice':
    case 'until':
      return { label: say(`choice.${slot.field}`, { count: value }) };
    default: {
      const set = SETS.find((candidate) => candidate === value);
      return { label: set ? say('choice.set', { set: say(`set.${set}`), count: setValue(view, set) }) : String(value) };
    }
  }
}
