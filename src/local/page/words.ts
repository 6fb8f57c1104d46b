import type { Translated } from '../../text/language.ts';

const en = {
  tagline: 'Try the bot as you would on Discord. You can play any seat, and nothing leaves this machine.',
  ready: 'Start a ready game',
  readyHint: 'ASSYMETRISK on the map of France: you against three computer players.',
  browse: 'See all the games',
  another: '+ Ready game',
  playAs: 'Play as',
  called: 'was just pinged',
  onlyYou: 'Only you can see this',
  dismiss: 'Dismiss',
  thinking: 'Arbitre is thinking…',
  compose: 'Type / for commands',
  attach: 'Choose a file',
  send: 'Send',
  confirm: 'OK',
  dms: 'DMs',
  offline: 'The local table has stopped. Start it again with npm start.',
  noCommand: 'There is no such command.',
  noOption: 'That command has no such option. Delete the words after it to see those that it has.',
  otherLanguage: 'Français',
};

export type Words = typeof en;

export const WORDS: Translated<Words> = {
  en,
  fr: {
    tagline: 'Essayez le bot comme sur Discord. Vous pouvez tenir toutes les places, et rien ne quitte cette machine.',
    ready: 'Lancer une partie toute prête',
    readyHint: 'ASSYMETRISK sur la carte de France : vous contre trois ordinateurs.',
    browse: 'Voir tous les jeux',
    another: '+ Partie prête',
    playAs: 'Vous êtes',
    called: 'vient de recevoir un appel',
    onlyYou: 'Visible par vous seulement',
    dismiss: 'Fermer',
    thinking: 'Arbitre réfléchit…',
    compose: 'Tapez / pour les commandes',
    attach: 'Choisir un fichier',
    send: 'Envoyer',
    confirm: 'OK',
    dms: 'MP',
    offline: 'La table locale est arrêtée. Relancez-la avec npm start.',
    noCommand: 'Cette commande n’existe pas.',
    noOption: 'Cette commande n’a pas cette option. Effacez les mots qui la suivent pour voir les siennes.',
    otherLanguage: 'English',
  },
};
