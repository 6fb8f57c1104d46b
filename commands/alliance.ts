import { commandGroup, option, REQUIRED, SUGGESTED } from '../src/discord/command.ts';
import { offerSwitch } from '../src/discord/direct.ts';
import { fetchPictures } from '../src/discord/enclosures.ts';
import { readPlayers, suggestGroups, suggestTalks, talkMeant } from '../src/discord/named-talks.ts';
import { showDraft } from '../src/discord/routes/proposals.ts';
import { invite, readForm, showTalks, speak } from '../src/discord/routes/talks.ts';
import { subsets } from '../src/engine/lists.ts';
import { GAMES } from '../src/games/index.ts';
import { leaveCurrentTalk } from '../src/host/diplomacy/current-talk.ts';
import { contender, stillPlaying } from '../src/host/match/queries.ts';

const company = option(
  'text',
  { en: ['with', 'One player or several: Alice, Bruno'], fr: ['avec', 'Un joueur ou plusieurs : Alice, Bruno'] },
  SUGGESTED,
);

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
        const presenter = visit.present(await visit.match());
        contender(presenter.match, visit.actor.personId);
        const groups = subsets(stillPlaying(presenter.match).filter((seat) => seat !== presenter.viewer)).slice(0, -1);
        groups.sort((a, b) => a.length - b.length);
        return suggestGroups(
          visit,
          groups.map((seats) => ({ presenter, seats })),
        );
      },
      async run(exchange) {
        const { typed } = exchange;
        const text = typed.text('with');
        if (text !== undefined) await leaveCurrentTalk(exchange.host, exchange.actor.personId);
        const match = await exchange.match();
        const form = readForm(typed.text('form'));
        await (text === undefined
          ? showTalks(exchange, match, form)
          : invite(exchange, match.id, readPlayers(exchange, exchange.present(match), text), form));
      },
    },
    {
      wording: { en: ['say', 'Write in a talk, from here'], fr: ['dire', 'Écrire dans une discussion, d’ici'] },
      options: [
        option('text', { en: ['text', 'What to say'], fr: ['texte', 'Ce que vous dites'] }, REQUIRED),
        company,
        option('file', { en: ['picture', 'A picture to go with it'], fr: ['image', 'Une image à y joindre'] }),
      ],
      suggest: suggestTalks,
      async run(exchange) {
        const { match, talk } = await talkMeant(exchange);
        const { typed, interaction } = exchange;
        const picture = typed.file('picture');
        const pictures = await fetchPictures(interaction.client, picture ? [picture] : []);
        await speak(exchange, match.id, talk.id, typed.text('text') ?? '', { pictures });
      },
    },
    {
      games: GAMES.filter((module) => module.pacts),
      wording: {
        en: ['pact', 'Propose a pact in a talk'],
        fr: ['pacte', 'Proposer un pacte dans une discussion'],
      },
      options: [company],
      suggest: suggestTalks,
      async run(exchange) {
        const { match, talk } = await talkMeant(exchange);
        await showDraft(exchange, match.id, talk.id);
      },
    },
    {
      wording: {
        en: ['list', 'Your talks and pacts; in DMs, where your words go'],
        fr: ['liste', 'Vos pourparlers et vos pactes ; en MP, où vont vos mots'],
      },
      run: async (exchange) =>
        exchange.interaction.inGuild() ? showTalks(exchange, await exchange.match()) : offerSwitch(exchange),
    },
  ],
);
