// A moderator's panel for the club's set-up.
import { ChannelType } from 'discord-api-types/v10';
import { GAMES } from '../../games/index.ts';
import type { Club } from '../../store/clubs.ts';
import { clip, escapeText } from '../../text/escape.ts';
import type { Language } from '../../text/language.ts';
import { button, buttonRows, channelSelect, type Option, roleSelect, type Screen, select } from '../components.ts';
import type { Presenter } from '../presenter.ts';
import { clubWords } from '../words/club.ts';
import { phrases } from '../words/phrases.ts';
import { controlsOf } from './lobby-controls.ts';
import { type Control, controlRow, describe, languageOptions, namedOptions, paceOptions } from './setting-menus.ts';

export const CLUB_PLACES = [ChannelType.GuildText, ChannelType.GuildForum];
export const UNSET = 'unset';

const LONGEST_SUMMARY = 250;

/** The pace and the language are the whole club's. */
function defaultControls(model: Presenter): Control[] {
  return controlsOf(model).filter(({ id, options }) => id !== 'pace' && id !== 'language' && options.length > 1);
}

function summaryOf(model: Presenter): string {
  const altered = defaultControls(model).filter(({ options }) => !options[0]?.chosen);
  const settings = (altered.length > 0 ? altered : defaultControls(model).slice(0, 1)).map((each) =>
    describe(model, each),
  );
  const facts = { title: model.cover.title, settings: escapeText(clip(settings.join(' · '), LONGEST_SUMMARY)) };
  return clubWords.in(model.language)('setup.game', facts);
}

/** `models` are the lobbies of the games that have defaults. */
export function setupScreen(
  club: Club,
  language: Language,
  warnings: readonly string[],
  models: readonly Presenter[],
): Screen {
  const say = clubWords.in(language);
  const { clubId, placeId, organiserRoleId: roleId } = club;
  const common = phrases.in(language);
  const languages = namedOptions(common, common('language'), [
    { label: say('setup.language.unset'), value: UNSET, chosen: !club.language },
    ...languageOptions(club.language),
  ]);
  const paces = namedOptions(common, common('pace'), [
    { label: say('setup.pace.unset'), value: UNSET, chosen: club.pace === undefined },
    ...paceOptions(language, club.pace),
  ]);
  const chosenOf = (options: readonly Option[]): string => options.find(({ chosen }) => chosen)?.label ?? '';
  const games = GAMES.map(({ rules, cover }) => ({ label: cover(language).title, value: rules.id }));
  // The role of everyone has the server's id, and cannot be mentioned by it.
  const role = roleId === clubId ? '@everyone' : `<@&${roleId}>`;
  return {
    lines: [
      say('setup.title'),
      say('setup.place', { channel: placeId ? `<#${placeId}>` : 'none' }),
      ...warnings,
      say('setup.role', { role: roleId ? role : 'none' }),
      say('setup.defaults', { language: chosenOf(languages), pace: chosenOf(paces) }),
      ...models.map(summaryOf),
      say('setup.hint'),
    ],
    rows: [
      ...channelSelect(say('setup.place.menu'), ['club-place'], CLUB_PLACES, placeId),
      ...roleSelect(say('setup.role.menu'), ['club-role'], roleId),
      ...select(common('language'), ['club-language'], languages),
      ...select(common('pace'), ['club-pace'], paces),
      ...select(say('setup.game.menu'), ['club-game'], games),
    ],
  };
}

export function defaultsScreen(model: Presenter, openId?: string, window?: string): Screen {
  const { match, cover, say, language } = model;
  const words = clubWords.in(language);
  const controls = defaultControls(model);
  const open = controls.find(({ id }) => id === openId);
  const menu = controls.map((control) => ({ label: describe(model, control), value: control.id }));
  return {
    lines: [words('defaults.title', { title: cover.title }), ...menu.map(({ label }) => escapeText(label))],
    rows: [
      ...select(say('lobby.which-setting'), ['club-game', match.game], menu),
      ...(open ? controlRow(model, ['club-default', match.id], open, window) : []),
      ...buttonRows(button(say('button.back'), ['club']), button(words('defaults.clear'), ['club-usual', match.game])),
    ],
  };
}
