import { actionCommand } from '../src/discord/typed.ts';

export const recall = actionCommand({
  en: ['recall', 'Take back a deployment that cannot reach the whole board'],
  fr: ['redéployer', 'Reprendre un déploiement qui n’atteint pas tout le plateau'],
});
