import { command } from '../src/discord/command.ts';
import { gameHelpScreen, welcomeScreen } from '../src/discord/screens/help.ts';

export const help = command({
  wording: {
    en: ['help', 'The five commands that matter here'],
    fr: ['aide', 'Les cinq commandes qui comptent ici'],
  },
  async run(exchange) {
    const { language, interaction } = exchange;
    const match = interaction.inGuild() ? await exchange.findMatch() : undefined;
    const isLive = match !== undefined && match.status !== 'finished';
    await exchange.show(isLive ? gameHelpScreen(match, language) : welcomeScreen(language, interaction.inGuild()));
  },
});
