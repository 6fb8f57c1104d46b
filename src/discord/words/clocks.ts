// The clocks' and the seats' part of the main phrasebook.
export const clocksEn = {
  'timing.form': '⏱️ Clock',
  'timing.bank': 'Time bank',
  'timing.bank.value': '{value, plural, =0 {None} one {One turn’s time} other {# turns’ time}}',
  'timing.bank.hint': 'Each player’s reserve for the whole game, used when a turn runs over',
  'timing.weekends': 'Weekends',
  'timing.weekends.value': '{value, select, rest {Off} other {Count}}',
  'timing.weekends.hint': 'When off, Saturday and Sunday stop each player’s clock, in their own time zone',
  'timing.quiet': 'Quiet hours',
  'timing.quiet.value': '{value, plural, =0 {Do not stop the clock} other {Up to # hours a day}}',
  'timing.quiet.hint': 'The hours that each player sets with /me stop their own clock',
  'timing.holidays': 'Holidays',
  'timing.holidays.value':
    '{value, select, wait {The game waits} autopilot {The autopilot plays} other {A stand-in plays}}',
  'timing.holidays.hint': 'What happens when a player declares one with /me',

  'clock.more-time': '⏱️ Ask for more time',
  'clock.go-live': '⚡ Go live',
  'clock.here': '⚡ I am here',
  'clock.leave-live': 'Leave live play',
  'clock.live': '⚡ Playing live, until someone leaves or is silent for {duration}.',
  'clock.reserve': ', with {duration} from your bank',
  'clock.bank': '🏦 Your time bank: {duration}.',
  'clock.holiday': '🏖️ {player} is on holiday until {until}.',
  'clock.lent': '🏖️ {player} is played by a stand-in until {until}.',
  'clock.offered':
    '🪑 The seat of {player} {named, select, true {has been offered to someone} other {is free to take}}.',
  'clock.own-holiday': '🏖️ The autopilot plays for you until your holiday ends. `/me` cuts it short.',
  'seat.asked-by': '-# {by} asked for it{agreed}.',
  'seat.take': 'Take the seat',
  'seat.take-from': 'Take the seat of {player}',
  'seat.refuse': 'No, thanks',
  'seat.withdraw': 'Withdraw the offer',
  'seat.give-back': 'Stop standing in',

  'notice.live-asked': '⚡ {player} is here, and would play live. It takes one tap each from {others}.',
  'notice.live':
    '⚡ **Everyone is here: we play live.** The usual pace comes back when someone leaves or falls silent, and nobody loses a turn for it.',
  'notice.live-over':
    '🌙 {named, select, true {{player} has to go} other {The table has gone quiet}}, so live play ends, with fresh clocks. Pace: {pace}.',
  'notice.holiday':
    '🏖️ {player} is on holiday until {until}. {cover, select, whole {Their clock is stopped meanwhile.} part {Their clock is stopped until {waitsUntil}.} other {The autopilot plays for them.}}',
  'notice.waited': '🤖 The game waits no longer for {player}: the autopilot plays for them until their holiday ends.',
  'notice.all-on-holiday': '⏸️ Everyone is on holiday, so the game rests until someone is back.',
  'notice.holiday-over': '👋 {player} is back from holiday.',
  'notice.vacancy':
    '🪑 **A seat is free** in {title}, in {channel}: that of {player}{cause, select, holiday {, until they are back on {until}} absence {, who has left} other {, who gives it up}}. The first to tap takes it.',
  'notice.invitation':
    '🪑 {guests}, will you {cause, select, holiday {stand in for {player} until {until}} other {take over from {player}}} in {title}, in {channel}?',
  'notice.offer-refused':
    '🪑 The offer of the seat of {player} is {own, select, true {withdrawn} other {turned down}}.',
  'notice.stand-in':
    '🔁 {anonymous, select, true {Someone stands in for {player}} other {{player} stands in for {leaver}}}, until the holiday ends.',
  'notice.stand-in-left': '🤖 The stand-in of {player} has left. The autopilot plays the seat meanwhile.',

  'inbox.line':
    '{title} in {channel}{need, select, autopilot { · 🤖 on autopilot} request { · 🙋 a request} proposal { · 📜 a proposal} other {}}{due, select, none {} other {, by {due}}}',
  'inbox.answer': 'Answer',
  'inbox.seat': '🪑 A seat {named, select, true {is offered to you} other {is free}}: {title} in {channel}',
  'inbox.games': 'A game’s clock and notes',
  'notepad.button': '📝 Notes',
  'notepad.title': '📝 **Your notes** on {title} in {channel}, which nobody else sees',
  'notepad.empty': 'Nothing yet.',
  'notepad.edit': 'Write',
  'notepad.form': 'Your private notes',

  'me.holiday': 'Holiday: {from, select, none {**none**} other {**{from}** to **{to}**}}',
  'holiday.button': '🏖️ Holiday',
  'holiday.how': 'How long will you be away? It counts for all your games, and you can cut it short.',
  'holiday.days': '{days, plural, =7 {A week} =14 {Two weeks} other {# days}}',
  'holiday.dates': 'Dates…',
  'holiday.label': 'When are you away?',
  'holiday.example': '3-10 August, until Friday, 10 days',
  'holiday.end': '{begun, select, true {I am back} other {Cancel it}}',
  'holiday.game': '- {title} in {channel}: {rule}',
  'holiday.which': '🤔 That could be read in several ways. Which do you mean?',
  'holiday.span': '{from} to {to}',
  'holiday.stand-in':
    'Where a game uses a stand-in, I ask {standIn, select, none {its server} other {{standIn} first, then its server}}.',
  'holiday.choose': 'Your stand-in',
  'holiday.nobody': 'No stand-in',
  'holiday.no-zone': '-# Days are counted in UTC until you give your time zone to `/me`.',

  'declined.holiday': 'I cannot read “{text}” as days. Try `3-10 August`, `until Friday`, `10 days` or `none`.',
  'declined.holiday-range': 'A holiday lasts at most {days} days, begins within a year, and is not over yet.',
  'declined.stand-in': 'Your stand-in must be another person.',
  'declined.on-holiday': 'You are on holiday. End it with `/me` first.',
  'declined.all-on-holiday': 'The game goes on as soon as a player is back from holiday.',
  'declined.lent': 'A stand-in cannot give up that seat, only stop standing in, from `/game status`.',
  'declined.seen-secrets':
    'Someone who has held another seat in this game knows its secrets, and cannot take this one.',
  'declined.offer-gone': 'That seat is no longer on offer.',
  'declined.offer-not-yours': 'That seat is offered to someone else.',
  'declined.no-live': 'Live play needs two people at the table, a slower pace, and clocks that are not stopped.',
  'declined.live': 'You are playing live, where nobody runs out of time.',
  'declined.too-late-to-undo': 'Your time for that turn has run out since, so it stands.',
  'declined.not-live': 'This game is not being played live.',
};

export const clocksFr: Record<keyof typeof clocksEn, string> = {
  'timing.form': '⏱️ Pendule',
  'timing.bank': 'Réserve de temps',
  'timing.bank.value': '{value, plural, =0 {Aucune} one {Le temps d’un tour} other {Le temps de # tours}}',
  'timing.bank.hint': 'Chacun a la sienne pour toute la partie, et y puise quand un tour déborde',
  'timing.weekends': 'Week-ends',
  'timing.weekends.value': '{value, select, rest {Relâche} other {Comptés}}',
  'timing.weekends.hint': 'En relâche, samedi et dimanche arrêtent la pendule de chacun, dans son fuseau',
  'timing.quiet': 'Heures calmes',
  'timing.quiet.value': '{value, plural, =0 {N’arrêtent pas la pendule} other {Jusqu’à # heures par jour}}',
  'timing.quiet.hint': 'Les heures que chacun indique avec /moi arrêtent sa propre pendule',
  'timing.holidays': 'Vacances',
  'timing.holidays.value':
    '{value, select, wait {La partie attend} autopilot {Le pilote automatique joue} other {Un suppléant joue}}',
  'timing.holidays.hint': 'Ce qui se passe quand un joueur en déclare avec /moi',

  'clock.more-time': '⏱️ Demander du temps',
  'clock.go-live': '⚡ Jouer en direct',
  'clock.here': '⚡ Je suis là',
  'clock.leave-live': 'Quitter le direct',
  'clock.live': '⚡ En direct, jusqu’à ce que quelqu’un parte ou se taise pendant {duration}.',
  'clock.reserve': ', dont {duration} de votre réserve',
  'clock.bank': '🏦 Votre réserve de temps : {duration}.',
  'clock.holiday': '🏖️ {player} est en vacances jusqu’au {until}.',
  'clock.lent': '🏖️ Un suppléant tient la place de {player} jusqu’au {until}.',
  'clock.offered': '🪑 La place de {player} {named, select, true {a été proposée à quelqu’un} other {est à prendre}}.',
  'clock.own-holiday': '🏖️ Le pilote automatique joue pour vous jusqu’à la fin de vos vacances. `/moi` les écourte.',
  'seat.asked-by': '-# {by} l’a demandé{agreed}.',
  'seat.take': 'Prendre la place',
  'seat.take-from': 'Prendre la place de {player}',
  'seat.refuse': 'Non merci',
  'seat.withdraw': 'Retirer l’offre',
  'seat.give-back': 'Cesser la suppléance',

  'notice.live-asked': '⚡ {player} est là, et jouerait bien en direct. Il suffit d’un appui de {others}.',
  'notice.live':
    '⚡ **Tout le monde est là : on joue en direct.** Le rythme habituel revient dès que quelqu’un part ou se tait, et personne n’y perd son tour.',
  'notice.live-over':
    '🌙 {named, select, true {{player} doit partir} other {La table s’est tue}} : fin du direct, et les pendules repartent à zéro. Rythme : {pace}.',
  'notice.holiday':
    '🏖️ {player} est en vacances jusqu’au {until}. {cover, select, whole {Sa pendule est arrêtée d’ici là.} part {Sa pendule est arrêtée jusqu’au {waitsUntil}.} other {Le pilote automatique joue à sa place.}}',
  'notice.waited': '🤖 La partie n’attend plus {player} : le pilote automatique joue jusqu’à la fin de ses vacances.',
  'notice.all-on-holiday': '⏸️ Tout le monde est en vacances : la partie attend le premier qui rentrera.',
  'notice.holiday-over': '👋 {player} rentre de vacances.',
  'notice.vacancy':
    '🪑 **Une place est libre** à {title}, dans {channel} : celle de {player}{cause, select, holiday {, jusqu’à son retour le {until}} absence {, qui ne joue plus} other {, qui la cède}}. Le premier qui appuie la prend.',
  'notice.invitation':
    '🪑 {guests}, voulez-vous {cause, select, holiday {suppléer {player} jusqu’au {until}} other {remplacer {player}}} à {title}, dans {channel} ?',
  'notice.offer-refused': '🪑 L’offre de la place de {player} est {own, select, true {retirée} other {déclinée}}.',
  'notice.stand-in':
    '🔁 {anonymous, select, true {Quelqu’un supplée {player}} other {{player} supplée {leaver}}} jusqu’à la fin de ses vacances.',
  'notice.stand-in-left': '🤖 {player} n’a plus de suppléant. Le pilote automatique joue en attendant.',

  'inbox.line':
    '{title} dans {channel}{need, select, autopilot { · 🤖 en pilote automatique} request { · 🙋 une demande} proposal { · 📜 une proposition} other {}}{due, select, none {} other {, avant le {due}}}',
  'inbox.answer': 'Répondre',
  'inbox.seat': '🪑 Une place {named, select, true {vous est proposée} other {est libre}} : {title} dans {channel}',
  'inbox.games': 'La pendule et les notes d’une partie',
  'notepad.button': '📝 Notes',
  'notepad.title': '📝 **Vos notes** sur {title} dans {channel}, que personne d’autre ne voit',
  'notepad.empty': 'Rien pour l’instant.',
  'notepad.edit': 'Écrire',
  'notepad.form': 'Vos notes privées',

  'me.holiday': 'Vacances : {from, select, none {**aucunes**} other {du **{from}** au **{to}**}}',
  'holiday.button': '🏖️ Vacances',
  'holiday.how': 'Combien de temps partez-vous ? Cela vaut pour toutes vos parties, et vous pouvez rentrer plus tôt.',
  'holiday.days': '{days, plural, =7 {Une semaine} =14 {Deux semaines} other {# jours}}',
  'holiday.dates': 'Dates…',
  'holiday.label': 'Quand partez-vous ?',
  'holiday.example': 'du 3 au 10 août, jusqu’à vendredi, 10 jours',
  'holiday.end': '{begun, select, true {Je suis de retour} other {Les annuler}}',
  'holiday.game': '- {title} dans {channel} : {rule}',
  'holiday.which': '🤔 Cela se lit de plusieurs façons. Laquelle est la bonne ?',
  'holiday.span': 'Du {from} au {to}',
  'holiday.stand-in':
    'Quand une partie prévoit un suppléant, je demande {standIn, select, none {à son serveur} other {d’abord à {standIn}, puis à son serveur}}.',
  'holiday.choose': 'Votre suppléant',
  'holiday.nobody': 'Pas de suppléant',
  'holiday.no-zone': '-# Les jours sont comptés en UTC tant que vous n’avez pas donné votre fuseau à `/moi`.',

  'declined.holiday':
    'Je ne lis pas « {text} » comme des jours. Essayez `du 3 au 10 août`, `jusqu’à vendredi`, `10 jours` ou `aucunes`.',
  'declined.holiday-range':
    'Des vacances durent {days} jours au plus, commencent dans l’année, et ne sont pas déjà finies.',
  'declined.stand-in': 'Votre suppléant doit être une autre personne.',
  'declined.on-holiday': 'Vous êtes en vacances. Terminez-les d’abord avec `/moi`.',
  'declined.all-on-holiday': 'La partie reprendra dès qu’un joueur rentrera de vacances.',
  'declined.lent': 'Un suppléant ne peut pas céder cette place, seulement cesser la suppléance, depuis `/partie état`.',
  'declined.seen-secrets':
    'Qui a tenu une autre place dans cette partie en connaît les secrets, et ne peut pas prendre celle-ci.',
  'declined.offer-gone': 'Cette place n’est plus à prendre.',
  'declined.offer-not-yours': 'Cette place est proposée à quelqu’un d’autre.',
  'declined.no-live': 'Le direct demande deux personnes à table, un rythme plus lent, et des pendules en marche.',
  'declined.live': 'Vous jouez en direct, où personne ne manque de temps.',
  'declined.too-late-to-undo': 'Votre temps pour ce tour s’est écoulé depuis : on n’y revient plus.',
  'declined.not-live': 'Cette partie ne se joue pas en direct.',
};
