import { Phrasebook } from '../../../text/phrasebook.ts';

const PACE_EN = 'The enemy is {length} away, and speed {speed} covers {least} to {most} cm';
const PACE_FR = 'L’ennemi est à {length}, et la vitesse {speed} couvre de {least} à {most} cm';

const en = {
  kill: '{destroyed, number, percent} to destroy {target}, which is worth {points} points; {damage, number, ::.0} damage in all, on average.',
  harm: '{damage, number, ::.0} damage on average{targets, plural, one {} other { over # ships}}, with {hit, number, percent} to hit {target}.',
  guns: 'From there {count, plural, one {its} other {their}} guns average {dealt, number, ::.0} damage, and the enemy’s {feared, number, ::.0} in return, as the ships now stand.',
  approach:
    'Ends {length} from the enemy, with no shot yet{feared, plural, =0 { and none to fear} other { and {feared, number, ::.0} damage to fear}}.',
  wreck: 'It costs you {piece}.',
  'pace.far': `${PACE_EN}: {speed, plural, =1 {it waits for them} =2 {it lets them come to you} other {it closes the range fast}}.`,
  'pace.near': `${PACE_EN}: {speed, plural, =1 {slow enough to stand and fire} =2 {room to turn and keep the guns on them} other {enough to reach a better side of them, or to get away}}.`,
  'initiative.second': 'You see where the enemy goes before you move.',
  'initiative.first': 'You take the good positions first, but the enemy answers them.',
  'done.speeds': 'The ships keep the speeds that they have, or that you have set.',
  'done.fire': 'No shot is left that is worth taking.',
  'done.deploy': 'The referee lines them up, facing the enemy.',
  'done.muster': 'A fleet that is left empty becomes the ready-made one, which is balanced.',
  'done.tactics': 'The referee fills your hand with cards that suit your ships.',
  'done.launches': 'The dearest fighters go out towards the enemy, and may fire this turn.',
  'done.brace': 'A card is played once, so it keeps for a worse moment.',
  'done.repairs': 'A card is played once, so it keeps for a worse moment.',
  'done.dodge': 'The ship stays in the way, and both take the collision.',
  card: 'The card helps now, and counts for nothing if the battle ends with it in your hand.',
  dodge: 'A dodge that succeeds spares both ships the collision.',
  screen: 'An enemy cannot target a ship through the friend that hides it.',
  form: 'Fighters in formation protect each other.',
  launch: 'A fighter can fire in the turn that it is launched, and does nothing aboard.',
  deploy: 'It starts facing the enemy, with room to turn.',
  intercept: 'The escort takes the enemy fighter’s attention off those it protects.',
};

const fr: typeof en = {
  kill: '{destroyed, number, percent} de détruire {target}, qui vaut {points} points ; {damage, number, ::.0} {damage, plural, one {dégât} other {dégâts}} en tout, en moyenne.',
  harm: '{damage, number, ::.0} {damage, plural, one {dégât} other {dégâts}} en moyenne{targets, plural, one {} other { sur # vaisseaux}}, et {hit, number, percent} de toucher {target}.',
  guns: 'De là, {count, plural, one {ses} other {leurs}} armes font {dealt, number, ::.0} {dealt, plural, one {dégât} other {dégâts}} en moyenne, et celles de l’ennemi {feared, number, ::.0} en retour, si rien ne bouge.',
  approach:
    'Finit à {length} de l’ennemi, sans tir encore{feared, plural, =0 { ni rien à craindre} other { et avec {feared, number, ::.0} {feared, plural, one {dégât} other {dégâts}} à craindre}}.',
  wreck: 'Cela vous coûte {piece}.',
  'pace.far': `${PACE_FR} : {speed, plural, =1 {vous l’attendez} =2 {vous le laissez venir} other {la distance fond vite}}.`,
  'pace.near': `${PACE_FR} : {speed, plural, =1 {assez lent pour tirer sur place} =2 {de quoi virer et le garder sous le feu} other {de quoi le déborder, ou rompre}}.`,
  'initiative.second': 'Vous voyez où va l’ennemi avant de bouger.',
  'initiative.first': 'Vous prenez les bonnes places, mais l’ennemi y répond.',
  'done.speeds': 'Les vaisseaux gardent leur vitesse, ou celle que vous avez réglée.',
  'done.fire': 'Il ne reste aucun tir qui en vaille la peine.',
  'done.deploy': 'L’arbitre les aligne face à l’ennemi.',
  'done.muster': 'Une flotte laissée vide devient la flotte toute prête, qui est équilibrée.',
  'done.tactics': 'L’arbitre complète votre main de cartes qui vont à vos vaisseaux.',
  'done.launches': 'Les chasseurs les plus chers sortent vers l’ennemi, et peuvent tirer ce tour-ci.',
  'done.brace': 'Une carte ne sert qu’une fois : elle attendra un pire moment.',
  'done.repairs': 'Une carte ne sert qu’une fois : elle attendra un pire moment.',
  'done.dodge': 'Le vaisseau reste sur la route, et les deux subissent la collision.',
  card: 'La carte sert maintenant, et ne vaut rien si la bataille finit avant qu’elle soit jouée.',
  dodge: 'Une esquive réussie épargne la collision aux deux vaisseaux.',
  screen: 'L’ennemi ne peut pas viser un vaisseau à travers l’ami qui le cache.',
  form: 'Des chasseurs en formation se protègent entre eux.',
  launch: 'Un chasseur peut tirer dès son lancement, et ne sert à rien à bord.',
  deploy: 'Il commence face à l’ennemi, avec la place de virer.',
  intercept: 'L’escorte détourne le chasseur ennemi de ceux qu’elle protège.',
};

export const reasons = new Phrasebook<string>({ en, fr });
