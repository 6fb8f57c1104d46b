import { clocksFr } from './clocks.ts';
import type { en } from './en.ts';
import { seasonRefusalsFr } from './season-refusals.ts';

export const fr: typeof en = {
  ...clocksFr,
  ...seasonRefusalsFr,
  'button.play': 'Jouer',
  'button.join': 'Rejoindre',
  'button.new': 'Ouvrir une table',
  'button.leave': 'Quitter',
  'button.start': 'Lancer',
  'button.quick-start': '⚡ Départ rapide',
  'button.solo': '🤖 Jouer contre l’ordinateur',
  'button.settings': 'Autres réglages',
  'button.rules': 'Règles',
  'button.board': 'Plateau',
  'button.whole': '{isTable, select, true {Toute la table} other {Tout le plateau}}',
  'button.back': 'Retour',
  'button.refresh': 'Actualiser',
  'button.undo': 'Annuler',
  'button.talks': 'Pourparlers',
  'button.orders': 'Consignes',
  'button.export': 'Exporter',
  'button.log': 'Journal',
  'button.confirm': 'Confirmer',
  'button.finish': '🤖 Finir pour moi',
  'panel.delegated': '🤖 L’ordinateur termine votre phase. Le salon vous appellera quand il le faudra.',
  'button.never-mind': 'Finalement, non',
  'button.always': 'Désormais : {order}',
  'picker.more': '{count, plural, one {# autre} other {# autres}}',
  'picker.all': 'Revenir à toute la liste',
  'picker.which': 'Lequel ?',
  'lobby.clear': 'L’annuler',
  failure: 'Une erreur s’est produite de mon côté. Réessayez ; `/partie état` montre où en est la partie.',
  unknown: 'Je ne connais pas ce bouton ou cette commande. `/partie jouer` montre ce que vous pouvez faire.',
  unchanged: 'Rien n’a changé.',
  done: 'C’est fait.',
  someone: 'Quelqu’un',
  'game.name': '{title}, partie {number}',
  'game.number': 'Partie {number}',

  'lobby.players': '**Joueurs** ({count} sur {max})',
  'lobby.waiting':
    '{missing, plural, =0 {{creator} peut appuyer sur **Lancer**, ou sur **Départ rapide** pour laisser la mise en place à l’arbitre.} one {Il manque un joueur : quelqu’un appuie sur **Rejoindre**, ou {creator} joue contre l’ordinateur.} other {Il manque # joueurs : d’autres appuient sur **Rejoindre**, ou {creator} ajoute des ordinateurs.}}',
  'lobby.started': 'La partie {number} a commencé.',
  'lobby.cancelled':
    '{ending, select, lapsed {Personne n’a touché à cette table depuis {days} jours : elle est fermée.} other {Cette partie a été annulée.}}',
  'lobby.opened': 'La table est ouverte, et vous y avez une place.',
  'lobby.joined': 'Vous avez une place, sous le nom {player}.',
  'lobby.left': 'Vous avez quitté la table.',
  'lobby.permissions': '⚠️ Il me manque ici ces permissions, qu’un modérateur peut accorder : **{permissions}**.',
  'lobby.which-setting': 'Quel réglage ?',
  'lobby.switches': 'Règles optionnelles : cochez celles que vous voulez',
  'lobby.target': '🎯 embusquée',
  'lobby.setting': '{setting} : {value}',
  'permission.ViewChannel': 'Voir le salon',
  'permission.SendMessages': 'Envoyer des messages',
  'permission.SendMessagesInThreads': 'Envoyer des messages dans les fils',
  'permission.AttachFiles': 'Joindre des fichiers',
  'permission.CreatePublicThreads': 'Créer des fils publics',
  'permission.CreatePrivateThreads': 'Créer des fils privés',
  language: 'Langue',
  'language.name': 'Français',
  pace: 'Rythme',
  'pace.live': 'En direct, 5 minutes par tour',
  'pace.daily': 'Quotidien, 24 heures par tour',
  'pace.relaxed': 'Tranquille, 3 jours par tour',
  'pace.none': 'Sans limite',
  'pace.other': '{duration} par tour',

  'consent.question':
    'Puis-je vous envoyer des messages privés ? Ils portent vos pourparlers, et un seul rappel avant une échéance. `/moi` change cela à tout moment.',
  'consent.yes': 'Accepter les MP',
  'consent.no': 'Pas de MP',

  waiting: '⏳ {call}{due, select, none {} other {, avant le {due}}}.',
  paused: '⏸️ Les pendules sont arrêtées.',
  autopilot: '🤖 En pilote automatique : {players}.',
  'end-votes': '🏳️ Pour l’arrêt de la partie : {players}.',
  'panel.spectator': 'Vous regardez cette partie.',
  'panel.unread': '💬 Il y a du nouveau dans vos pourparlers.',
  'panel.inherited-plot':
    '🗡️ La personne avant vous comptait trahir un pacte. J’ai levé cet ordre : vous restez fidèle, sauf choix contraire dans **Pourparlers**.',
  'panel.undone': '↩️ C’est annulé.',
  'board.alt': 'Le plateau de {title}. {headline}. {details}',
  'log.empty': 'Il ne s’est encore rien passé.',
  'log.page': 'Page {page} sur {pages}',
  'rules.chapter': 'Lire un chapitre',
  'rules.how': '-# `/partie règles` retrouve aussi une règle par son numéro ou par un mot.',
  'rules.others': '-# Voir aussi : {rules}',
  'export.public': 'Tout ce qui est public à ce jour. Les secrets s’y ajoutent à la fin de la partie.',
  'export.whole': 'Toute la partie, avec chaque dé.',
  'export.earlier': 'Exporter plutôt la partie {number}',
  'proof.commitment': 'Les dés sont scellés sous `{commitment}`',
  'proof.hash': 'Plateau {turn} · journal `{hash}`',
  'proof.secret': 'Plateau {turn} · journal `{hash}` · le secret des dés était `{secret}`',
  'ended.agreed': '🏳️ Les joueurs conviennent d’une partie nulle : tous l’ont votée, hors pilotes automatiques.',
  'ended.moderator': '🏳️ Un modérateur a mis fin à la partie, sans vainqueur.',

  'report.chart': 'Chances de victoire au fil de la partie',
  'report.luck': 'Chance, en {unit}',
  'report.fortune': '{player} · **{luckText}** ({got, number,::.#}, contre {expected, number,::.0} en moyenne)',
  'report.film': 'Toute la partie, rejouée tour par tour',
  'report.number':
    'C’était la partie {number} : `/partie journal`, `/partie plateau` et `/partie exporter` acceptent ce numéro.',
  'button.rematch': 'Revanche',
  'button.turns': 'Tour par tour',
  'button.records': 'Palmarès',
  'log.boards': 'Plateaux {from} à {to} sur {turns}',
  'log.earlier': '◀ Avant',
  'log.later': 'Après ▶',
  'log.turn': 'plateau {turn} sur {turns}',
  'records.title': '**{title} : le palmarès de ce serveur**',
  'records.none': 'Aucune partie n’a encore été menée à son terme.',
  'records.line':
    '{rank}. **{name}** · {points, number,::group-off} · {wins, plural, one {# victoire} other {# victoires}} sur {games}{longestStreak, plural, =0 {} one {} other { · # de suite}}',
  'records.quickest': '⚡ Victoire la plus rapide : {winners}, à la manche {rounds}',
  'records.longest':
    '🐢 Partie la plus longue : {rounds, plural, one {# manche} other {# manches}}, gagnée par {winners}',
  'computer.menu': '🤖 Ajouter ou retirer un ordinateur',
  'computer.add': 'Ajouter un ordinateur {level, select, easy {facile} normal {normal} other {difficile}}',
  'computer.level': '{level, select, easy {facile} normal {normal} other {difficile}}',
  'computer.remove': 'Retirer le dernier ordinateur',
  'notice.rematch': '🔁 {player} demande une revanche. {guests}',

  'concede.question': 'Abandonner ? Vous quittez la partie pour de bon, ce qui peut y mettre fin.',
  'concede.confirm': 'Abandonner',
  'concede.done': 'Vous avez abandonné.',
  'end.question':
    '{power, select, cancel {Annuler cette table ?} end {Mettre fin à la partie pour tous, en tant que modérateur ? Elle ne pourra pas reprendre.} other {Proposer la nulle ? La partie s’arrête quand tous les joueurs sont d’accord.}}',
  'end.confirm':
    '{power, select, cancel {Annuler la table} end {Mettre fin à la partie} other {D’accord pour arrêter}}',
  'end.refuse': 'Continuer à jouer',
  'end.done': '{power, select, cancel {La table est annulée, et le salon est libre.} other {La partie a pris fin.}}',
  'end.voted': 'Votre voix est comptée. Il manque : {players}.',

  'notice.missed': '⌛ {player} a dépassé le délai : j’ai fait le choix prudent.',
  'notice.autopilot':
    '🤖 {player} a encore dépassé le délai, et passe en pilote automatique jusqu’à un appui sur Jouer.',
  'notice.returned': '👋 {player} est de retour.',
  'notice.deserted': '⏸️ Tout le monde est absent : la partie s’est mise en pause. Appuyez sur Jouer pour la reprendre.',
  'notice.paused':
    '⏸️ {by} arrête les pendules{agreed}. Vous pouvez toujours jouer, et chacun peut taper `/partie reprendre`.',
  'notice.resumed': '▶️ {by} relance les pendules.',
  'notice.extended': '⏱️ {by} accorde {duration} de plus{agreed}.',
  'notice.pace': '⏱️ {by} change le rythme{agreed}. Nouveau rythme : {pace}.',
  'notice.replaced':
    '🔁 {anonymous, select, true {Quelqu’un d’autre joue désormais {player}} other {{player} remplace {leaver}}}.',
  'notice.postponed': '⏱️ J’étais absent, et je vous rends ce temps.',
  'notice.upgraded': '📖 Les règles sont corrigées pour cette partie : {news}',
  'notice.motion':
    '🙋 {player} demande {type, select, pause {l’arrêt des pendules} extend {{duration} de plus} pace {un autre rythme ({pace})} other {que {substitute} remplace {leaver}}}. {others}, êtes-vous d’accord ?',
  'notice.motion-refused':
    '{own, select, true {{player} retire sa demande.} other {{player} refuse ce que demandait {others}.}}',
  'notice.ended': '🛑 {by} met fin à la partie, en tant que modérateur.',
  'button.forces': 'Forces',
  'notice.dispute':
    '⚖️ {type, select, raised {{by} conteste la lecture de {rule} dans {item}. Cette règle ne sera pas jouée, sauf si la contestation est retirée ou la lecture modifiée. La partie peut commencer dans tous les cas.} withdrawn {{by} ne conteste plus {rule} dans {item}.} other {La lecture de {rule} dans {item} a changé, et n’est plus contestée.}} {guests}',
  'notice.item-gone':
    '⚠️ {player}, {item} n’est plus disponible : cette table revient à son choix par défaut. Changez-le avant de lancer.',
  'motion.agree': 'D’accord',
  'motion.refuse': 'Refuser',
  'motion.agreed': ', d’un commun accord',
  'motion.awaited': 'Ce sera fait dès que ces joueurs seront d’accord : {players}.',
  'notice.end-proposed':
    '🏳️ {player} propose d’arrêter sur une partie nulle. Il faut l’accord de tous, sauf des joueurs en pilote automatique.',
  'notice.end-refused': '{player} veut continuer.',
  'notice.betrayal': '🗡️ {player} **trahit son pacte** avec {others} !',
  'reminder.title': '⏰ {count, plural, one {Une partie vous attend} other {# parties vous attendent}} :',
  'reminder.homeless': '⚠️ {title} a perdu son salon. Rien n’est perdu : `/partie reprendre` dans un autre',

  'orders.others': 'Changer une autre consigne…',
  'orders.given': '📌 {order}. `/consignes` permet d’en changer.',
  'orders.title':
    '**Vos consignes.** Elles sont secrètes, et répondent aussitôt pour vous.{pacts, select, true { Un pacte passe avant.} other {}}',
  'me.dms': 'Messages privés : **{dms, select, on {acceptés} off {coupés} other {pas encore acceptés}}**',
  'me.zone': 'Fuseau horaire : {zone, select, none {**non précisé**} other {**{zone}**, où nous sommes {time}}}',
  'me.quiet': 'Heures calmes : **{from, select, none {aucune} other {de {from} à {to}}}**',
  'me.idle': 'Aucune partie ne vous attend.',
  'me.mute': 'Couper les MP',

  'talks.title': '**Vos pourparlers**',
  'talks.none': 'Aucun pour l’instant. Choisissez avec qui parler en privé.',
  'talks.line':
    '{players} · {where}{current, select, true { · **vos MP vont ici**} other {}}{unread, select, true { · 💬 **nouveau**} other {}}',
  'talks.in-dms': 'en MP',
  'talks.in-thread': 'dans un fil',
  'talks.disloyal': '🗡️ vous le trahirez',
  'talk.computer':
    '🤖 Un ordinateur ({players}) ne lit pas vos mots{pacts, select, true {, mais répond aussitôt à une proposition de pacte} other {}}.',
  'talks.in-panel': 'ici, dans votre panneau privé',
  'talks.new': 'Parler avec…',
  'talks.open': 'Voir une discussion',
  'talks.pacts': '**Vos pactes**',
  'talks.switch': 'Envoyer mes MP à…',
  'talk.title': '**Pourparlers avec** {players} · {where}',
  'talk.how':
    '{typing, select, true {Ce que vous écrivez ici va désormais à cette discussion.} other {Pour écrire d’ici, utilisez `/alliance dire`.}}',
  'talk.opening':
    'Vos pourparlers avec {players} s’ouvrent {form, select, thread {dans un fil privé, que les modérateurs peuvent lire} other {en MP}}. En cas d’échec, ils passent {form, select, thread {en MP} other {dans un fil privé, que les modérateurs peuvent lire}}, et à défaut dans `/alliance liste`.',
  'talk.unconsenting':
    'Vos pourparlers avec {players} s’ouvrent dans un fil privé, que les modérateurs peuvent lire, car vous n’avez pas autorisé mes MP. Une fois que ce sera fait, `/alliance parler` avec `forme` réglée sur MP les y déplacera.',
  'talk.opened.dm':
    '🕊️ {player} ouvre des pourparlers entre {players} ({channel}). Écrivez ici, je transmets. Discord n’a pas de fils en MP : si vous avez plusieurs discussions, je demande où vont vos mots.',
  'talk.opened.thread':
    '🕊️ {player} ouvre des pourparlers entre {players}. Vous seuls y entrez, mais **les modérateurs du serveur peuvent lire les fils privés**.',
  'talk.thread-name': 'Pourparlers : {players}',
  'talk.moved': 'Les MP n’atteignent pas tout le monde : vos pourparlers avec {players} passent dans {thread}.',
  'talk.said': '💬 {player} → {players}',
  'talk.closed':
    '{player} a quitté vos pourparlers{count, plural, =0 {} other { avec {others}}} ({channel}) : cette discussion est close. Ses pactes demeurent, pas ses propositions.',
  'talk.sent': 'Transmis à {players} ({channel}).',
  'talk.current': 'Vos MP vont désormais à {players} ({channel}).',
  'talk.which': 'Je n’ai pas encore transmis ce message. À quelle discussion est-il destiné ?',
  'talk.missed':
    'J’étais absent quand vous avez écrit ceci, et je ne l’ai pas transmis. S’il doit encore partir, choisissez sa discussion.',
  'talk.none': 'Vous n’avez pas de pourparlers : je n’ai rien transmis. Ouvrez-en avec `/alliance parler`.',
  'talk.options': 'Cette discussion',
  'talk.here': 'Envoyer mes MP ici',
  'talk.switch': 'Changer de discussion',
  'talk.leave': 'Quitter la discussion',

  'pact.propose': 'Proposer un pacte',
  'pact.who': 'Qui ?',
  'pact.send': 'Le proposer',
  'pact.accept': 'Accepter',
  'pact.counter': 'Contre-proposer',
  'pact.reject': 'Refuser',
  'pact.withdraw': 'M’en retirer',
  'pact.manage': 'Mon pacte',
  'pact.leave': 'Le quitter ouvertement',
  'pact.betray': 'Le trahir en secret',
  'pact.stay': 'Rester fidèle',
  'pact.loyal': 'Vous lui êtes fidèle.',
  'pact.plot': '🗡️ Vous le trahirez à la prochaine attaque. D’ici là, personne n’en sait rien.',
  'pact.order':
    '🗡️ Votre consigne est de ne jamais vous allier : vous le trahirez donc à la prochaine attaque. D’ici là, personne n’en sait rien.',
  'pact.unchanged': '✏️ Aucun terme n’a changé.',
  'pact.fate':
    '{status, select, sealed {Accepté} countered {Suivi d’une contre-proposition} declined {Refusé} other {Ne tient plus}}',
  'pact.pending': 'Proposé : {pact}',

  'library.title': '**La bibliothèque de ce serveur** ({count} sur {max})',
  'library.empty': 'Rien pour l’instant. Composez une force, ou ajoutez un fichier avec `/bibliothèque ajouter`.',
  'library.own': 'De la bibliothèque de ce serveur',
  'library.added': '📚 {name} est dans la bibliothèque. Choisissez-la en ouvrant une table.',
  'library.map':
    '{territories, plural, one {# territoire} other {# territoires}}, {continents, plural, =0 {} one {# continent, } other {# continents, }}{borders, plural, one {# frontière} other {# frontières}}',
  'library.layout':
    'une disposition de {terrain, plural, one {# élément} other {# éléments}} de décor{roads, plural, =0 {} one {, # route} other {, # routes}}{objectives, plural, =0 {} one {, # objectif} other {, # objectifs}}',
  'library.force': '{points, number} points, {units, plural, one {# entrée} other {# entrées}}',
  'library.template':
    'Remplissez-le dans n’importe quel tableur, et renvoyez-le avec `/bibliothèque ajouter`, en CSV ou en xlsx.',
  'library.set-up': 'une mise en place',
  'library.rename': 'Renommer',
  'library.name': 'Nom',
  'library.build': 'Composer une force',
  'declined.set-up-campaign':
    'Une mise en place ne peut pas garder les bandes d’une campagne, qui changent à chaque partie.',
  'declined.set-up-item':
    '« {name} » n’est plus dans la bibliothèque. Remettez cet élément, ou enregistrez de nouveau la mise en place sans lui.',
  'library.more': '…et {count} de plus.',
  'library.warnings': '{count, plural, one {Son avertissement} other {Les # avertissements}}',
  'library.restore': 'Annuler un retrait',
  'library.preview': 'Aperçu',
  'library.alt': 'Un aperçu de {name}',
  'library.question':
    'Retirer {name} de la bibliothèque ? Les parties commencées avec elle la gardent.{lobbies, plural, =0 {} one { ⚠️ Une table l’a choisie, et devra en choisir une autre.} other { ⚠️ # tables l’ont choisie, et devront en choisir une autre.}}',
  'library.confirm': 'Retirer',
  'library.removed': '{name} a quitté la bibliothèque.',

  'declined.table-changed': 'La table a changé entre-temps : rien n’a été fait.',
  'declined.not-your-terrain': 'C’est à {name} de déplacer un élément de décor.',
  'declined.library-full': 'La bibliothèque est pleine : {max} éléments au plus. Retirez-en un d’abord.',
  'declined.name-taken': 'La bibliothèque a déjà « {name} ». Donnez un autre `nom`, ou retirez d’abord l’ancien.',
  'declined.no-name': 'Donnez-lui un nom, avec l’option `nom`.',
  'declined.not-yours': 'Seule la personne qui l’a ajouté, ou un modérateur, peut le retirer.',
  'declined.empty-library': 'La bibliothèque de ce serveur est vide. Ajoutez un fichier avec `/bibliothèque ajouter`.',
  'declined.busy': 'J’ai trop à faire pour l’instant. Réessayez dans une minute.',
  'declined.backlog':
    'Trop de messages attendent encore dans cette discussion : je n’ai pas pris celui-ci. Réessayez un peu plus tard.',
  'declined.nothing-to-finish': 'Vous n’avez pas de phase à confier à l’ordinateur.',
  'declined.no-computer': 'L’ordinateur ne tient aucune place à cette table.',
  'declined.no-turn': 'Choisissez un plateau de 1 à {max}.',
  'declined.no-replay':
    'Le journal de cette partie ne se rejoue plus jusque-là. `/partie journal` la raconte toujours en entier.',
  'declined.odds': 'Donnez des nombres entiers : de 1 à {max} régiments par camp, et 4 alliés au plus.',
  'declined.no-game': 'Il n’y a pas de partie ici. Ouvrez-en une avec `/partie nouvelle`.',
  'declined.unknown-game': 'Je ne connais pas le jeu « {text} ». J’arbitre : {names}.',
  'declined.place-busy':
    'Ce salon a déjà une partie. Si elle n’a pas commencé, `/partie rejoindre` vous y donne une place. Sinon, prenez un autre salon ou un fil.',
  'declined.lobby-idle':
    'Ce salon a une table que personne n’a touchée depuis un jour. Vous pouvez l’annuler, puis ouvrir la vôtre.',
  'declined.clubs-only': 'Cela se fait dans le salon d’un serveur, pas en MP.',
  'declined.no-games': 'Vous n’avez aucune partie en cours. Les parties s’ouvrent dans le salon d’un serveur.',
  'declined.no-number': 'Aucune partie numéro {number} n’a été jouée ici, ni par vous.',
  'declined.which-game': 'Vous avez plusieurs parties. Laquelle ?',
  'declined.not-a-player':
    'Il faut pour cela être encore en lice, ou être un modérateur qui n’a pas joué dans cette partie.',
  'declined.refused-already':
    'Cela vient d’être refusé. Redemandez plus tard, ou voyez avec un modérateur qui ne joue pas.',
  'declined.not-asked': 'Ce n’est pas à vous d’en décider.',
  'declined.settled': 'Cette demande n’est plus en cours.',
  'declined.zone-range': 'Aucun fuseau n’est « {text} » : ils vont de `UTC-12` à `UTC+14`, par quarts d’heure.',
  'declined.too-many-forces': 'Une même personne a {max} bandes au plus dans la campagne. Retirez-en une d’abord.',
  'declined.not-started': 'La partie n’a pas encore commencé.',
  'declined.started': 'La partie a déjà commencé.',
  'declined.finished': 'Cette partie est terminée. Ouvrez-en une autre avec `/partie nouvelle`.',
  'declined.not-seated': 'Vous n’avez pas de place dans cette partie.',
  'declined.seated': 'Vous avez déjà une place.',
  'declined.full': 'La table est complète : {max} joueurs au plus.',
  'declined.too-few':
    'Il faut {min} joueurs, et la table en compte {count}. Un ami peut **Rejoindre**, ou `/partie ordinateur` remplir une place.',
  'declined.not-alone': 'Quelqu’un vous a rejoint. Appuyez sur **Départ rapide** ou **Lancer**, sur la table.',
  'declined.not-in-charge': 'Seuls la personne qui a créé la partie et les modérateurs le peuvent.',
  'declined.moderators-only':
    'Seul un modérateur peut configurer le club : il faut pouvoir gérer les messages, les salons ou le serveur.',
  'declined.organisers-only': 'Seuls les modérateurs et les organisateurs du club le peuvent.',
  'declined.club-place': 'Il faut aux parties un salon textuel ou un forum que je puisse voir.',
  'declined.table-size': 'Ce jeu se joue à {sizes} joueurs.',
  'declined.bot-player': '{name} est un bot. La table peut donner sa place à un ordinateur.',
  'declined.named-twice': '{name} figure deux fois.',
  'declined.cannot-see': '{name} ne peut pas voir le salon où se jouerait la partie.',
  'declined.not-queued':
    'Vous n’êtes plus dans cette file d’attente. Si votre table est ouverte, `/partie liste` la montre.',
  'declined.too-many-lobbies':
    'Vous avez déjà {max} tables ouvertes. Lancez-en ou quittez-en une : `/partie liste` les montre.',
  'declined.closed': 'Cette table a été dressée pour une compétition. Seul un organisateur peut changer cela.',
  'declined.setting': 'Ce réglage n’est pas disponible.',
  'declined.stale': 'Ce bouton répondait à une question passée : rien n’a changé.',
  'declined.nothing-to-order': 'Vous n’avez rien à décider pour l’instant, ni aucun tour à préparer.',
  'declined.too-many-orders': 'C’est trop à la fois : au plus {lines} lignes, et {orders} ordres en tout.',
  'declined.nothing-to-undo':
    'Il n’y a rien à annuler : on ne revient pas sur un lancer, une révélation ou l’action d’un autre joueur.',
  'declined.out': 'Vous êtes hors jeu.',
  'declined.pace': 'Je ne lis pas « {text} » comme une durée. Essayez `36h`, `2 jours` ou `10 min`.',
  'declined.pace-range': 'Choisissez entre 1 minute et 30 jours.',
  'declined.no-clock': 'Cette partie n’a pas de pendule.',
  'declined.paused': 'La partie est déjà en pause.',
  'declined.not-paused': 'La partie n’est pas en pause.',
  'declined.substitute': 'Nommez un joueur encore en lice, et une personne qui n’a pas de place dans la partie.',
  'declined.referee': 'Le juge doit être une personne qui ne joue pas. Nommez-le sous **Autres réglages**.',
  'declined.zone': 'Je ne connais pas le fuseau « {text} ». Essayez votre pays ou sa capitale, `UTC+2` ou `aucun`.',
  'declined.quiet-hours': 'Je ne lis pas « {text} » comme des heures calmes. Essayez `22-8`, `23h à 7h30` ou `aucune`.',
  'declined.zone-first': 'Les heures calmes demandent votre fuseau horaire : ajoutez l’option `fuseau`.',
  'declined.talk-members': 'Nommez au moins un autre joueur encore en lice.',
  'declined.no-talk': 'Vous n’êtes pas dans une telle discussion. Ouvrez-en une avec `/alliance parler`.',
  'declined.no-talks': 'Cette partie se joue sans pourparlers ni pactes.',
  'declined.public-words':
    'Cette partie n’admet que des paroles publiques : je n’ai rien transmis. Sans `avec`, vos mots iront dans le salon.',
  'declined.not-a-picture': 'Je ne transmets que les images PNG, JPEG, GIF et WebP : rien de ceci n’est parti.',
  'declined.pictures-too-large':
    'Au plus {count} images à la fois, et {megabytes} Mo en tout : rien de ceci n’est parti.',
  'declined.anonymous-campaign':
    'Chacun sait à qui sont les bandes d’une campagne : ses places ne peuvent pas être anonymes. Changez cela dans les réglages.',
  'declined.anonymous-seat': 'Les places sont anonymes : vous ne pouvez céder que la vôtre.',
  'declined.which-talk':
    '{count, plural, one {Je ne suis pas sûr que ce soit pour votre seule discussion ouverte} other {Vous avez plusieurs discussions}} : précisez laquelle. Rien ne part d’ici là.',
  'declined.too-many-talks': 'Une partie compte au plus {max} discussions.',
  'declined.too-long': 'C’est trop long : {max} caractères au plus.',
  'declined.no-pacts': 'Ce jeu n’a pas de pactes.',
  'declined.too-many-pacts': 'Une partie compte au plus {max} propositions de pacte.',
  'declined.pact-terms': 'Ces termes ne sont plus possibles. Un pacte vous lie à un autre joueur de la discussion.',
  'declined.no-partner':
    'Un pacte demande un autre joueur de cette discussion, encore en lice, et qui puisse être votre allié.',
  'declined.too-many-places': 'Un pacte nomme au plus {max} lieux. Retirez-en un d’abord.',
  'declined.peril': 'Ce serait perdre la partie : je ne l’ai pas fait.',
  'declined.no-advice':
    'Cette partie se joue sans conseils. Une table peut les permettre, dans ses **Autres réglages**.',
  'declined.breach': 'Ce serait manquer à votre parole : je ne l’ai pas fait.',
  'declined.pact-gone':
    'Ce pacte {status, select, active {est déjà en vigueur} proposed {n’est pas encore en vigueur} countered {a reçu une contre-proposition} declined {a été refusé} void {n’est plus proposé : sa discussion est close, ou ses termes sont devenus impossibles} other {a pris fin}}.',
  'declined.not-party': 'Vous n’êtes pas partie à ce pacte.',
  'declined.unknown-name': 'Je ne connais pas « {text} » ici. Choisissez l’une des suggestions en tapant.',
  'declined.ambiguous-name':
    '{count, plural, one {Je ne connais pas « {text} ». Vouliez-vous dire {names} ?} other {« {text} » peut désigner : {names}. Que vouliez-vous dire ?}}',
  'declined.no-rule': 'Aucune règle ne parle de « {text} ».',
  'declined.no-campaign':
    'Ce serveur n’a pas de campagne. Lancez-en une avec `/campagne lancer` ; une partie unique s’en passe.',
  'declined.campaign-exists':
    'Ce salon a déjà une campagne. Donnez un `nom` à la suivante, ou lancez-la dans un autre salon.',
  'declined.campaign-named': 'Ce serveur a déjà une campagne nommée « {name} ».',
  'declined.campaign-ended': 'Cette campagne est terminée, et ses bandes restent telles quelles.',
  'declined.too-many-campaigns':
    'Un serveur mène au plus {max} campagnes à la fois. Un organisateur peut en terminer une depuis son panneau.',
  'declined.which-campaign': 'Ce serveur a plusieurs campagnes. De laquelle s’agit-il ?',
  'declined.force-committed':
    '{name} est dans les quartiers, et ne peut changer avant le début des batailles de ce tour (AM-31).',
  'declined.campaign-full': 'Une campagne compte {max} bandes au plus.',
  'declined.not-organiser': 'Seul l’organisateur de la campagne ou un modérateur peut le faire.',
  'declined.not-their-force':
    'La bande {name} n’est pas la vôtre. Il faut être son propriétaire, l’organisateur ou un modérateur pour la changer.',
  'declined.not-owner':
    '{name} n’est pas la bande de {player}. Choisissez-en une autre dans **Autres réglages**, ou faites lancer la partie par l’organisateur.',
  'declined.enrolled': 'La campagne compte déjà « {name} ». Nommez cette bande autrement avec l’option `nom`.',
  'declined.force-busy': '{name} est dans une bataille qui n’est pas terminée.',
  'permission.ReadMessageHistory': 'Voir les anciens messages',
  homeless:
    '⚠️ Le salon de votre partie de **{title}** a été supprimé ou verrouillé. Rien n’est perdu : tapez `/partie reprendre` dans un autre salon de ce serveur.',
  damaged:
    '⚠️ Je ne peux pas lire cette partie. Elle est gardée telle quelle : prévenez la personne qui m’héberge, dont le journal la nomme. Les autres salons ne sont pas touchés.',
  flood: '⚠️ Trop de choses à la fois : j’ai ignoré celle-ci. Attendez ma réponse, puis réessayez.',
  'notice.vacated': '🤖 Quelqu’un est parti pour de bon. Un ordinateur prend sa place, sous le nom de {player}.',
  'me.export': 'Exporter mes données',
  'me.erase': 'Effacer mes données',
  'me.exported':
    'Tout ce que je garde à votre sujet. Ce qui est dit en pourparlers est effacé {days} jours après la fin de la partie.',
  'me.erase-question':
    '**Effacer vos données, sur tous les serveurs ?** Vos réglages et tout ce que vous avez dit en pourparlers sont supprimés, et votre nom quitte parties et palmarès. Un ordinateur prend votre place dans les parties en cours. Les messages déjà dans Discord restent. C’est définitif.',
  'me.erased': 'Vos données sont effacées.',
  'me.partly-erased':
    'Vos données sont effacées, sauf votre place dans des parties que je ne peux pas lire : {games}. Prévenez mon hébergeur, et effacez de nouveau une fois qu’elles seront réparées.',
};
