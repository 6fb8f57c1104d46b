import { Phrasebook } from '../../text/phrasebook.ts';

const en = {
  'custom.talks': 'Diplomacy',
  'custom.open': 'Open talks',
  'custom.open.hint': 'Private talks, and pacts that are secret or proclaimed',
  'custom.public': 'Public words only',
  'custom.public.hint': 'All words and pacts are posted in the channel',
  'custom.none': 'None',
  'custom.none.hint': 'No talks and no pacts',
  'custom.names': 'Seats',
  'custom.shown': 'Named',
  'custom.shown.hint': 'Everyone knows who is who',
  'custom.anonymous': 'Anonymous',
  'custom.anonymous.hint': 'Dealt by lot, under aliases until the end. Turns are called by DM',
  'anonymous.lobby':
    '🎭 Seats and sides are dealt by lot, under aliases. I ping nobody here: allow my DMs (`/me`) to be called for your turn.',
  'anonymous.you': '-# 🎭 You are {player}.',
  summons: '🎭 {player}, your game calls you: {link}',

  'talk.table': '**Public words.** All that you say or propose here is posted in the channel.',
  'talk.in-channel': 'in the channel',
  'talk.write': 'Write',
  'talk.write.label': 'To {players}',
  'talk.write.public': 'To the whole channel',
  'talk.anonymous':
    'Your talk with {players} is open: in DMs for those who allow them, else under `/alliance list`. A thread would show who is in it.',
  'talk.reply': '-# ↩️ {player}: {excerpt}',
  'talk.no-files': '-# 🖼️ It came with a picture that I cannot post here.',
  'talk.pictures-only': 'I pass on text and pictures only, not stickers or other files.',
};

export const diplomacyWords = new Phrasebook<keyof typeof en>({
  en,
  fr: {
    'custom.talks': 'Diplomatie',
    'custom.open': 'Pourparlers libres',
    'custom.open.hint': 'Des pourparlers privés, et des pactes secrets ou proclamés',
    'custom.public': 'Paroles publiques seulement',
    'custom.public.hint': 'Paroles et pactes sont tous publiés dans le salon',
    'custom.none': 'Aucune',
    'custom.none.hint': 'Ni pourparlers ni pactes',
    'custom.names': 'Places',
    'custom.shown': 'Nominatives',
    'custom.shown.hint': 'Chacun sait qui est qui',
    'custom.anonymous': 'Anonymes',
    'custom.anonymous.hint': 'Tirées au sort, sous pseudonyme jusqu’à la fin. Les tours s’annoncent en MP',
    'anonymous.lobby':
      '🎭 Places et camps sont tirés au sort, sous pseudonyme. Je ne mentionne personne ici : autorisez mes MP (`/moi`) pour être prévenu de votre tour.',
    'anonymous.you': '-# 🎭 Vous êtes {player}.',
    summons: '🎭 {player}, votre partie vous appelle : {link}',

    'talk.table': '**Paroles publiques.** Tout ce que vous dites ou proposez ici est publié dans le salon.',
    'talk.in-channel': 'dans le salon',
    'talk.write': 'Écrire',
    'talk.write.label': 'À {players}',
    'talk.write.public': 'À tout le salon',
    'talk.anonymous':
      'Vos pourparlers avec {players} sont ouverts : en MP pour qui les autorise, sinon dans `/alliance liste`. Un fil montrerait qui s’y trouve.',
    'talk.reply': '-# ↩️ {player} : {excerpt}',
    'talk.no-files': '-# 🖼️ Une image l’accompagnait, que je ne peux pas publier ici.',
    'talk.pictures-only': 'Je ne transmets que du texte et des images, pas d’autocollants ni d’autres fichiers.',
  },
});
