// The lobby's choices of diplomacy, and what shows of them in play.
import { isAnonymous } from '../../host/diplomacy/anonymity.ts';
import { allowsTalks, CUSTOMS, type Custom, customOf } from '../../host/diplomacy/customs.ts';
import { type Button, button } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { diplomacyWords } from '../words/diplomacy.ts';
import type { Control } from './setting-menus.ts';

export function customControls({ match, language }: Presenter): Control[] {
  const words = diplomacyWords.in(language);
  return (Object.keys(CUSTOMS) as Custom[]).map((id) => ({
    id,
    name: words(`custom.${id}`),
    options: CUSTOMS[id].map((value) => ({
      label: words(`custom.${value}`),
      hint: words(`custom.${value}.hint`),
      value,
      chosen: customOf(match, id) === value,
    })),
  }));
}

/** For a lobby, whose players should know before it starts that they will not be pinged. */
export function anonymityNote({ match, language }: Presenter): string[] {
  return match.anonymous ? [diplomacyWords.in(language)('anonymous.lobby')] : [];
}

export function aliasNote(presenter: Presenter): string[] {
  const { match, viewer, language } = presenter;
  if (!isAnonymous(match) || viewer === 'spectator') return [];
  return [diplomacyWords.in(language)('anonymous.you', { player: presenter.player(viewer) })];
}

/** A computer reads no words, and has only pacts to answer. */
export function talksButton({ match, module, say }: Presenter): Button | false {
  const hasCompany = module.pacts !== undefined || match.players.filter(({ computer }) => !computer).length > 1;
  return hasCompany && allowsTalks(match) && button(say('button.talks'), ['talks', match.id]);
}
