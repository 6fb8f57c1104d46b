import { commandGroup, option, type Typed, type Typing } from '../src/discord/command.ts';
import type { Option } from '../src/discord/components.ts';
import { offerSwitch } from '../src/discord/direct.ts';
import type { Reading } from '../src/discord/reading.ts';
import { showDraft } from '../src/discord/routes/pacts.ts';
import { invite, readForm, showTalk, showTalks } from '../src/discord/routes/talks.ts';
import { named } from '../src/discord/typed.ts';
import type { Seat } from '../src/engine/decision.ts';
import { subsets } from '../src/engine/lists.ts';
import { decline } from '../src/host/declined.ts';
import { contender, stillPlaying } from '../src/host/table.ts';
import { say, talksOf } from '../src/host/talks.ts';
import type { Talk } from '../src/store/records.ts';
import { recognise, suggest } from '../src/text/names.ts';

const company = option(
  'text',
  { en: ['with', 'One player or several: Alice, Bruno'], fr: ['avec', 'Un joueur ou plusieurs : Alice, Bruno'] },
  { autocomplete: true },
);

/** Names or mentions, parted by commas or the like. */
function readPlayers(reading: Reading, text: string): Seat[] {
  const terms = reading.match.players.map(({ seat, name, userId }) => ({ value: seat, names: [name, `<@${userId}>`] }));
  const isOneName = (part: string): boolean => recognise(part, terms).length > 0;
  const parts = isOneName(text)
    ? [text]
    : text.split(/[,;+&]|\s(?:and|et)\s|(?<=>)/).flatMap((part) => (isOneName(part) ? part : part.split(/\s/)));
  return parts
    .filter((part) => /[\p{L}\p{N}]/u.test(part) || isOneName(part))
    .map((part) => named(reading, part.trim(), terms, (seat) => reading.player(seat, 'bare')));
}

function suggestGroups(reading: Reading, typed: string, groups: readonly (readonly Seat[])[]): Option[] {
  const terms = groups.map((group) => {
    const others = reading.match.players.filter(({ seat }) => group.includes(seat) && seat !== reading.viewer);
    // Mentions tell two players of the same name apart, but only four fit in a value.
    const value = others.map(({ userId, name }) => (others.length > 4 ? name.slice(0, 18) : `<@${userId}>`)).join(',');
    return {
      value: { label: reading.others(group, 'label'), value },
      names: [others.map(({ name }) => name).join(' ')],
    };
  });
  return suggest(typed, terms);
}

async function suggestTalks(visit: Typing): Promise<Option[]> {
  const match = await visit.match();
  const groups = talksOf(match, visit.actor.userId).map(({ members }) => members);
  return suggestGroups(visit.read(match), visit.interaction.options.getFocused(), groups);
}

/** The talk with the players named, or this thread's, or the only one. */
async function talkMeant(exchange: Typed): Promise<[matchId: string, talk: Talk]> {
  const { interaction, actor } = exchange;
  const match = await exchange.match();
  const talks = talksOf(match, actor.userId);
  const text = interaction.options.getString('with');
  if (text === null) {
    const here = talks.find(({ threadId }) => threadId === interaction.channelId);
    return [match.id, here ?? (talks.length > 1 ? decline('which-talk') : (talks[0] ?? decline('no-talk')))];
  }
  const seats = new Set([...readPlayers(exchange.read(match), text), contender(match, actor.userId).seat]);
  const talk = talks.find(({ members }) => members.length === seats.size && members.every((seat) => seats.has(seat)));
  return [match.id, talk ?? decline('no-talk')];
}

export const alliance = commandGroup(
  { en: ['alliance', 'Private talks and pacts'], fr: ['alliance', 'Pourparlers privés et pactes'] },
  [
    {
      wording: { en: ['talk', 'Open a private talk'], fr: ['parler', 'Ouvrir des pourparlers privés'] },
      options: [
        company,
        option(
          'text',
          { en: ['form', 'Where to talk (DMs if left out)'], fr: ['forme', 'Où parler (en MP sinon)'] },
          {
            choices: {
              dm: { en: 'In DMs, relayed by the bot', fr: 'En MP, relayés par le bot' },
              thread: {
                en: 'In a private thread, which moderators can read',
                fr: 'Dans un fil privé, lisible par les modérateurs',
              },
            },
          },
        ),
      ],
      async suggest(visit) {
        const reading = visit.read(await visit.match());
        contender(reading.match, visit.actor.userId);
        const groups = subsets(stillPlaying(reading.match).filter((seat) => seat !== reading.viewer)).slice(0, -1);
        return suggestGroups(
          reading,
          visit.interaction.options.getFocused(),
          groups.sort((a, b) => a.length - b.length),
        );
      },
      async run(exchange) {
        const { options } = exchange.interaction;
        const match = await exchange.match();
        const text = options.getString('with');
        const form = readForm(options.getString('form'));
        await (text === null
          ? showTalks(exchange, match, form)
          : invite(exchange, match.id, readPlayers(exchange.read(match), text), form));
      },
    },
    {
      wording: { en: ['say', 'Write in a talk, from here'], fr: ['dire', 'Écrire dans une discussion, d’ici'] },
      options: [
        option('text', { en: ['text', 'What to say'], fr: ['texte', 'Ce que vous dites'] }, { required: true }),
        company,
      ],
      suggest: suggestTalks,
      async run(exchange) {
        const [matchId, { id }] = await talkMeant(exchange);
        const text = exchange.interaction.options.getString('text', true);
        const { match } = await exchange.change(matchId, (draft, { userId }) => say(draft, userId, id, text));
        await showTalk(exchange, match, id);
      },
    },
    {
      wording: {
        en: ['pact', 'Propose a defence pact in a talk'],
        fr: ['pacte', 'Proposer un pacte de défense dans une discussion'],
      },
      options: [company],
      suggest: suggestTalks,
      async run(exchange) {
        const [matchId, { id }] = await talkMeant(exchange);
        await showDraft(exchange, [matchId, String(id)]);
      },
    },
    {
      wording: {
        en: ['list', 'Your talks and pacts; in DMs, where your words go'],
        fr: ['liste', 'Vos pourparlers et vos pactes ; en MP, où vont vos mots'],
      },
      anywhere: true,
      run: async (exchange) =>
        exchange.interaction.inGuild() ? showTalks(exchange, await exchange.match()) : offerSwitch(exchange),
    },
  ],
);
