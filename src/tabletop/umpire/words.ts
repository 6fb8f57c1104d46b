// Trust, rulings and requests of several steps. They join the phrases that every table game has.
export const en = {
  'setting.trust': 'The umpire’s hand',
  'value.ask-first': 'Ask first',
  'value.at-once': 'Act at once',
  'value.referee': 'A referee decides',
  'hint.trust.ask-first': 'What I do not model waits for the other side’s consent',
  'hint.trust.at-once': 'It is done at once, and an opponent can object until their next action',
  'hint.trust.referee': 'Someone who is not playing allows it or not',
  'verb.accept': 'Let it stand',
  'verb.object': 'Object',
  'verb.refer': 'Ask the other side instead',
  'verb.retract': 'Withdraw my request',
  'call.ruling': '{players} to hear the referee’s ruling',
  'call.last-word': '{players} to let the umpire’s hand stand, or object',
  'prompt.ruling': 'The referee has been called. If no ruling comes in time, the other side is asked.',
  'prompt.last-word':
    'The game is about to end for you, and the umpire’s hand has acted since your last action. If you object, everything goes back to just before it.',
  'story.umpire-listed': '✋ {seat} asks for this{reasoned, select, true {, because of “{why}”} other {}}:',
  'story.umpire-step':
    '✋ ▸ {test, select, total {On {range}: } each {For each {range}: } otherwise {Otherwise: } other {}}{deed, select, roll {Roll {dice}} move {{piece} goes to {to}} set {{piece}, {stat} = {value}} other {{piece}, {stat} {deed, select, gain {+} other {−}}{value, select, rolled {that many} other {{value}}}}}.',
  'story.umpire-skipped': '✋ The step for {piece} is no longer possible, and is left out.',
  'story.umpire-ruled': '✋ The referee {answer, select, yes {allows} other {refuses}} the request of {seat}.',
  'story.umpire-referred': '✋ With no ruling from the referee, the other side decides.',
  'story.umpire-retracted': '✋ {seat} withdraws the request.',
  'story.umpire-objected':
    '✋ {seat} **objects**. The game is back to just before the umpire’s hand acted, and all that was played since is void.',
  'refusal.umpire-long': 'A request holds at most {steps} steps and {count} characters.',
  'refusal.umpire-unread':
    'I cannot play “{text}”. Name pieces by number, and roll before you test: `roll D6; on 4+ 7 loses D3 wounds; otherwise 3 to K12; 3 T = 5`.',
  'refusal.umpire-fixed': 'I cannot add to {stat} here: give its new value, with `=`.',
  'refusal.umpire-settled': 'There is nothing that you can still object to.',
};

export const fr: typeof en = {
  'setting.trust': 'La main de l’arbitre',
  'value.ask-first': 'Demander d’abord',
  'value.at-once': 'Agir aussitôt',
  'value.referee': 'Un juge décide',
  'hint.trust.ask-first': 'Ce que je ne gère pas attend l’accord de l’autre camp',
  'hint.trust.at-once': 'C’est fait aussitôt, et un adversaire peut contester jusqu’à sa prochaine action',
  'hint.trust.referee': 'Quelqu’un qui ne joue pas l’accorde ou non',
  'verb.accept': 'Laisser faire',
  'verb.object': 'Contester',
  'verb.refer': 'Demander plutôt à l’autre camp',
  'verb.retract': 'Retirer ma demande',
  'call.ruling': '{players} : attendre la décision du juge',
  'call.last-word': '{players} : laisser faire la main de l’arbitre, ou contester',
  'prompt.ruling': 'Le juge a été appelé. S’il ne tranche pas à temps, l’autre camp est consulté.',
  'prompt.last-word':
    'La partie va finir pour vous, et la main de l’arbitre a agi depuis votre dernière action. Si vous contestez, tout revient juste avant.',
  'story.umpire-listed': '✋ {seat} demande ceci{reasoned, select, true {, au titre de « {why} »} other {}} :',
  'story.umpire-step':
    '✋ ▸ {test, select, total {Sur {range} : } each {Pour chaque {range} : } otherwise {Sinon : } other {}}{deed, select, roll {Lancer {dice}} move {{piece} va en {to}} set {{piece}, {stat} = {value}} other {{piece}, {stat} {deed, select, gain {+} other {−}}{value, select, rolled {autant} other {{value}}}}}.',
  'story.umpire-skipped': '✋ L’étape qui concerne {piece} n’est plus possible, et reste sans effet.',
  'story.umpire-ruled': '✋ Le juge {answer, select, yes {accorde} other {refuse}} la demande de {seat}.',
  'story.umpire-referred': '✋ Faute de décision du juge, l’autre camp tranche.',
  'story.umpire-retracted': '✋ {seat} retire sa demande.',
  'story.umpire-objected':
    '✋ {seat} **conteste**. La partie revient juste avant la main de l’arbitre, et tout ce qui a été joué depuis est annulé.',
  'refusal.umpire-long': 'Une demande compte au plus {steps} étapes et {count} caractères.',
  'refusal.umpire-unread':
    'Je ne peux pas jouer « {text} ». Désignez les pièces par leur numéro, et lancez avant de tester : `lancer D6; sur 4+ 7 perd D3 blessures; sinon 3 en K12; 3 E = 5`.',
  'refusal.umpire-fixed': 'Je ne peux rien ajouter à {stat} ici : donnez sa nouvelle valeur, avec `=`.',
  'refusal.umpire-settled': 'Il n’y a plus rien que vous puissiez contester.',
};
