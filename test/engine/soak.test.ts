// The random games' checks, against rules that are broken on purpose.
import { expect, test } from 'vitest';
import { RandomGame } from '../../bench/soak/random-game.ts';
import { moduleOf } from '../../src/games/index.ts';

const FIXED = {
  assymetrisk: { board: 'france', government: 'elected', placement: 'choice', secession: 'territories-14' },
  fleet: { points: '100', fleets: 'ready', commander: 'on' },
  breakthrough: { 'command-points': '12', 'attacking-army': 'levy-500', 'defending-army': 'levy-500' },
};

const showing = (part) => (rules) => ({
  view: (state, viewer) => ({ ...rules.view(state, viewer), part: part(state) }),
});

const hinting = (part) => (rules) => ({
  decisions: (state) => rules.decisions(state).map((decision) => ({ ...decision, stint: JSON.stringify(part(state)) })),
});

const telling = (type) => (rules) => ({
  apply(...given) {
    const { value } = rules.apply(...given);
    const events = value.events.map((told) => (told.event.type === type ? { ...told, audience: 'everyone' } : told));
    return { ok: true, value: { ...value, events } };
  },
});

const stalling = (rules) => ({ decisions: (state) => (rules.progress(state).round > 0 ? [] : rules.decisions(state)) });

test.each([
  ['assymetrisk', 'hands in a view', showing(({ hands }) => hands), /is shown/],
  ['assymetrisk', 'the deck in a view', showing(({ deck }) => deck[0]), /is shown/],
  ['assymetrisk', 'wishes in a view', showing(({ phase }) => phase.wishes), /is shown/],
  ['assymetrisk', 'ballots in a question', hinting(({ phase }) => phase.ballots), /is shown/],
  ['assymetrisk', 'a ballot told to all', telling('ballot'), /an event tells/],
  ['assymetrisk', 'a card told to all', telling('cards'), /an event tells/],
  ['assymetrisk', 'a dead end', stalling, /Nobody can move/],
  ['fleet', 'hands in a question', hinting(({ secrets }) => secrets), /is shown/],
  ['fleet', 'a speed told to all', telling('plotted'), /an event tells/],
  ['breakthrough', 'stratagems in a view', showing(({ secrets }) => secrets), /is shown/],
  ['breakthrough', 'a stratagem told to all', telling('declared'), /an event tells/],
])('%s: %s is caught', (id, _, broken, flaw) => {
  const module = moduleOf(id);
  const rules = { ...module.rules, ...broken(module.rules) };
  const play = (seed) => [...new RandomGame({ ...module, rules }, seed, { fixed: FIXED[id], library: [] }).play()];
  expect(() => [6, 7, 8].forEach(play)).toThrow(flaw);
});
