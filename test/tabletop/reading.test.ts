// Every sentence and name here is our own.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plays as ambushPlays } from '../../src/games/ambush/rules/played.ts';
import { isPlayed } from '../../src/games/breakthrough/rules/played.ts';
import { ruleReader } from '../../src/tabletop/effects/reading/read.ts';
import { SPECIAL_RULE } from '../../src/tabletop/effects/vocabulary.ts';

const KEYWORDS = ['Faction: Marsh Host', 'Faction: <Guild>', 'Infantry', 'Reed Warden'];
const ARMY = [KEYWORDS, ['Faction: Hill Folk', 'Vehicle']];
const BEARER = { holder: 'unit', names: ['Reed Wardens'], keywords: KEYWORDS, gear: ['Eel gun', 'Pavise'] };

function read(text, { name = 'Marsh Lore', rules = [], plays = isPlayed, ...bearer } = {}) {
  const source = bearer.holder === 'weapon' ? 'weapon' : 'ability';
  return ruleReader({ rules, keywords: ARMY, plays })({ name, text, source }, { ...BEARER, ...bearer });
}

const readWeapon = (text, more = {}) => read(text, { name: 'Eel hook', holder: 'weapon', ...more });
/** Keywords keep the case and the language of their text. */
const lowered = (effects) => JSON.parse(JSON.stringify(effects).replace(/\[\[.*?\]\]/g, (all) => all.toLowerCase()));

const only = (...keywords) => ({ any: keywords.map((keyword) => [keyword]) });
const foe = (...keywords) => ({ is: 'foe', keywords: only(...keywords) });
const modify = (what, by, more) => ({ does: 'modify', what, by, ...more });
const set = (what, value, more) => ({ does: 'set', what, value, ...more });
const permit = (what, more) => ({ does: 'permit', what, ...more });
const MELEE = { is: 'melee' };
const RANGED = { is: 'ranged' };

const ABILITIES = [
  [
    'Each time this model loses a wound, roll a D6; on a 5-6, that wound is not lost.',
    'Chaque fois que cette figurine perd un point de vie, jetez un D6 ; sur 5 ou 6, ce point de vie n’est pas perdu.',
    [{ does: 'ignore-wounds', needs: 5 }],
  ],
  [
    'The range of psychic powers manifested by this unit is increased by 2".',
    'La portée des pouvoirs psychiques manifestés par cette unité est augmentée de 2".',
    [modify('power-range', 2)],
  ],
  [
    'Add 2" to the range of its ranged weapons, except Grenades.',
    'Ajoutez 2" à la portée de ses armes de tir, sauf les Grenades.',
    [modify('range', 2, { when: [RANGED, { is: 'weapon', types: ['grenade'], not: true }] })],
  ],
  [
    'While a friendly INFANTRY unit is within 4" of this unit, each time a melee attack is made against that unit, subtract 2 from the wound roll.',
    'Tant qu’une unité INFANTERIE amie est à 4" de cette unité, à chaque fois qu’une attaque de mêlée est effectuée contre cette unité, soustrayez 2 au jet de blessure.',
    [
      modify('wound', -2, {
        incoming: true,
        when: [MELEE],
        to: { who: 'friends', within: 4, keywords: only('infantry') },
      }),
    ],
  ],
  [
    'Blows aimed at a model from your army with this relic take a -2 penalty to hit.',
    'Les coups dirigés contre une figurine de votre armée avec cette relique subissent un malus de -2 pour toucher.',
    [modify('hit', -2, { incoming: true, when: [MELEE] })],
  ],
  [
    'Round 1 - Peat Skin: This unit has a 6+ invulnerable save. Round 2+ - Fen Fury: Add 2 to its hit rolls.',
    'Round 1 - Peau de tourbe : Cette unité a une sauvegarde invulnérable de 6+. Round 2+ - Fureur : Ajoutez 2 à ses jets de touche.',
    [set('invulnerable', '6'), modify('hit', 2, { when: [{ is: 'round', least: 2 }] })],
  ],
  [
    'VEHICLE units in a Marsh Detachment gain the following trait: Add 3 to this unit’s Leadership.',
    'Les unités VÉHICULE dans les détachements Marais gagnent l’aptitude suivante : Ajoutez 3 au Commandement de cette unité.',
    [modify('Ld', 3, { when: [{ is: 'self', keywords: only('vehicle') }] })],
  ],
  [
    'At the end of each Fight phase, roll a D6 for each enemy unit within 2" of this unit. On a 3+, that unit suffers 2 mortal wounds.',
    'À la fin de chaque phase de Combat, jetez un D6 pour chaque unité ennemie à 2" de cette unité. Sur 3+, cette unité subit 2 blessures mortelles.',
    [{ does: 'harm', at: 'fight-end', amount: '2', needs: 3, to: { who: 'enemies', within: 2 } }],
  ],
  [
    'Add 5" to the range of its psychic powers.',
    'Ajoutez 5" à la portée de ses pouvoirs psychiques.',
    [modify('power-range', 5)],
  ],
  [
    'When an attack with an AP of -2 or -3 is allocated to this unit, that attack has an AP of -1.',
    'Lorsqu’une attaque avec une PA de -2 ou -3 est allouée à cette unité, cette attaque a une PA de -1.',
    [set('AP', '1', { incoming: true, when: [{ is: 'AP', least: 2, most: 3 }] })],
  ],
  [
    'Reed Wardens enjoy a 6+ invulnerable save against shots.',
    'Les Reed Wardens disposent d’une sauvegarde invulnérable de 6+ contre les tirs.',
    [set('invulnerable', '6', { when: [RANGED] })],
  ],
  [
    'Friendly MARSH HOST INFANTRY or VEHICLE units within 7" of this model may re-roll wound rolls of 1 in the Fight phase.',
    'À la phase de Combat, les unités MARSH HOST INFANTERIE ou VÉHICULE amies à 7" de cette figurine peuvent relancer les jets de blessure de 1.',
    [
      {
        does: 'reroll',
        roll: 'wound',
        which: 'ones',
        when: [MELEE],
        to: {
          who: 'friends',
          within: 7,
          keywords: {
            any: [
              ['marsh host', 'infantry'],
              ['marsh host', 'vehicle'],
            ],
          },
        },
      },
    ],
  ],
  [
    'While they are within 5" of this unit, enemy units subtract 2 from their Leadership. This does not affect VEHICLES.',
    'Tant qu’elles sont à 5" de cette unité, les unités ennemies soustraient 2 à leur Commandement. Cela n’affecte pas les VÉHICULES.',
    [
      modify('Ld', -2, {
        to: { who: 'enemies', within: 5, keywords: { any: [], none: [expect.stringMatching(/vehicle/i)] } },
      }),
    ],
  ],
  [
    'Blows aimed at this unit take a -2 penalty to hit.',
    'Les coups dirigés contre cette unité subissent un malus de -2 pour toucher.',
    [modify('hit', -2, { incoming: true, when: [MELEE] })],
  ],
  [
    'If this unit charged or was charged, add 2 to its Strength and Attacks.',
    'Si cette unité a chargé ou a été chargée, ajoutez 2 à sa Force et à ses Attaques.',
    ['S', 'A'].map((what) =>
      modify(what, 2, { when: [{ is: 'any', of: [{ is: 'charged' }, { is: 'was-charged' }] }] }),
    ),
  ],
  [
    'Whenever a model of this unit suffers a mortal wound, throw a die. If it shows a 3+, it ignores that wound.',
    'Dès qu’une figurine de cette unité subit une blessure mortelle, jetez un dé. S’il donne 3+, elle ignore cette blessure.',
    [{ does: 'ignore-wounds', needs: 3, when: [{ is: 'mortal' }] }],
  ],
  [
    'When this model dies, roll a die. On a 5+ its boiler bursts, and every unit within 2D6" takes 2 mortal wounds.',
    'Quand cette figurine est détruite, jetez un dé. Sur 5+, sa chaudière éclate et chaque unité à 2D6" subit 2 blessures mortelles.',
    [{ does: 'explode', needs: 5, within: '2D6', amount: '2' }],
  ],
  [
    'During deployment you may place this unit under the peat instead of placing it on the table. At the end of your Movement phase it may rise: set it up anywhere more than 7" from the enemy.',
    'Pendant le déploiement, vous pouvez placer cette unité sous la tourbe au lieu de la placer sur la table. À la fin de votre phase de Mouvement, elle peut surgir : placez-la n’importe où à plus de 7" de l’ennemi.',
    [{ does: 'arrive', beyond: 7 }],
  ],
  [
    'Before the first turn, this unit may move up to 4". It must end that move more than 8" from enemy models.',
    'Avant le premier tour, cette unité peut se déplacer de 4". Elle doit finir ce mouvement à plus de 8" de l’ennemi.',
    [{ does: 'scout', distance: 4, beyond: 8 }],
  ],
  [
    'Once per game, instead of shooting, this unit can use its fog pots; until your next turn, subtract 2 from hit rolls that target it.',
    'Une fois par partie, au lieu de tirer, cette unité peut utiliser ses pots à brume ; jusqu’à votre prochain tour, soustrayez 2 aux jets de touche contre elle.',
    [
      modify('hit', -2, {
        incoming: true,
        use: { phase: 'shooting', once: 'game', lasts: 'round', insteadOfShooting: true },
      }),
    ],
  ],
  [
    'At the start of your Shooting phase, pick one friendly unit within 4". Until the end of the phase, add 1 to its wound rolls.',
    'Au début de votre phase de Tir, choisissez une unité amie à 4". Jusqu’à la fin de la phase, ajoutez 1 à ses jets de blessure.',
    [
      modify('wound', 1, {
        to: { who: 'friends', within: 4, one: true },
        use: { phase: 'shooting', once: 'turn', lasts: 'phase' },
      }),
    ],
  ],
  [
    'This unit may shoot and charge after falling back.',
    'Cette unité peut tirer et charger après avoir battu en retraite.',
    [permit('shoot-after-falling-back'), permit('charge-after-falling-back')],
  ],
  [
    'At the end of your Movement phase, this model can heal one friendly INFANTRY unit within 2". That unit regains 2 lost wounds.',
    'À la fin de votre phase de Mouvement, cette figurine peut soigner une unité d’INFANTERIE amie à 2". Elle récupère 2 PV perdus.',
    [
      {
        does: 'heal',
        at: 'movement-end',
        amount: '2',
        to: { who: 'friends', within: 2, keywords: only('infantry'), one: true },
      },
    ],
  ],
  [
    'Roll a die whenever a friendly CHARACTER within 2" of this unit would lose a wound: on a 4+ that wound is not lost, but this unit suffers a mortal wound.',
    'Jetez un dé lorsqu’un PERSONNAGE ami à 2" de cette unité perd un PV : sur 4+, ce PV n’est pas perdu, mais cette unité subit une blessure mortelle.',
    [{ does: 'bodyguard', needs: 4, to: { who: 'friends', within: 2, keywords: only('character') } }],
  ],
  [
    'Before the battle, a unit of 8 models may be split into two units each of 4 models.',
    'Avant la bataille, une unité de 8 figurines peut être scindée en deux unités de 4 figurines.',
    [{ does: 'split', into: 'halves', least: 8 }],
  ],
  [
    'Unless this unit is within 10" of a friendly CHARACTER, subtract 1 from its charge rolls.',
    'Sauf si cette unité est à 10" d’un PERSONNAGE ami, soustrayez 1 à ses jets de charge.',
    [modify('charge', -1, { when: [{ is: 'near-friend', not: true, within: 10, keywords: only('character') }] })],
  ],
  [
    'When this unit fires Overwatch, it hits on a 4+.',
    'Lorsque cette unité tire en état d’alerte, elle touche sur 4+.',
    [set('overwatch', '4')],
  ],
  [
    'When this model attacks with its eel gun, add 2 to its hit rolls.',
    'Quand cette figurine attaque avec son eel gun, ajoutez 2 à ses jets de touche.',
    [modify('hit', 2, { when: [{ is: 'weapon', names: ['eel gun'] }] })],
  ],
  [
    'Subtract 1 from wound rolls against this unit made by a model that can FLY.',
    'Soustrayez 1 aux jets de blessure contre cette unité faits par une figurine qui peut VOLER.',
    [modify('wound', -1, { incoming: true, when: [foe('fly')] })],
  ],
  [
    'When this unit shoots, models in this unit add 1 to their wound rolls.',
    'Quand cette unité tire, les figurines de cette unité ajoutent 1 à leurs jets de blessure.',
    [modify('wound', 1, { when: [RANGED] })],
  ],
  ['+1 to wound', '+1 pour blesser', [modify('wound', 1)]],
  ['ignores wounds on 5+', 'ignore les blessures sur 5+', [{ does: 'ignore-wounds', needs: 5 }]],
  [
    'Each time this unit shoots or fights, re-roll a single failed wound roll.',
    'Chaque fois que cette unité tire ou combat, relancez un seul jet de blessure raté.',
    [{ does: 'reroll-one', rolls: ['wound'] }],
  ],
  [
    'Reed Wardens can re-roll one die to determine the number of shots.',
    'Les Reed Wardens peuvent relancer un des dés pour déterminer le nombre de tirs.',
    [{ does: 'reroll-lowest', roll: 'shots' }],
  ],
  [
    'Whenever an enemy unit declares a charge, this unit, that is within 4" of a target of that charge, can fire Overwatch as if it was also targeted.',
    'Quand une unité ennemie déclare une charge, cette unité située à 4" d’une des cibles de la charge peut tirer en état d’alerte comme si elle était ciblée.',
    [{ does: 'support', within: 4 }],
  ],
  [
    'Up to 4 models embarked in this vehicle may shoot in your Shooting phase.',
    'Jusqu’à 4 figurines embarquées dans ce véhicule peuvent tirer à votre phase de Tir.',
    [{ does: 'firing-deck', most: 4 }],
  ],
  [
    'Whenever a friendly VEHICLE within 2" of this unit is wounded by an attack, throw a die; on a 4+ you may allocate that wound to this unit instead.',
    'Quand un VÉHICULE ami à 2" de cette unité est blessé par une attaque, jetez un dé ; sur 4+ vous pouvez allouer cette blessure à cette unité à la place.',
    [{ does: 'intercept', needs: 4, to: { who: 'friends', within: 2, keywords: only('vehicle') } }],
  ],
  [
    'If you roll a 5+ when taking a Morale test for Reed Wardens, it is automatically passed.',
    'Si vous obtenez 5+ à un test de Moral pour les Reed Wardens, il est automatiquement réussi.',
    [{ does: 'rally', needs: 5 }],
  ],
  [
    'Reed Wardens may fight twice in a Fight phase.',
    'Les Reed Wardens peuvent combattre deux fois par phase de Combat.',
    [permit('fight-twice')],
  ],
  [
    'Whenever this vehicle fails a save, roll a die. If the result is less than the damage caused by that attack, that damage is ignored.',
    'Quand ce véhicule rate une sauvegarde, jetez un dé. Si le résultat est inférieur aux dégâts de cette attaque, ces dégâts sont ignorés.',
    [permit('deflect')],
  ],
  [
    'Whenever this vehicle moves, pivot it up to 90°, then move it straight ahead.',
    'Quand ce véhicule se déplace, faites-le pivoter de 90° maximum, puis déplacez-le en ligne droite.',
    [{ does: 'forbid', what: 'turn-about' }],
  ],
  [
    'When a Morale test is taken for this unit, halve the number of models that flee.',
    'Lorsqu’un test de Moral est fait pour cette unité, divisez par deux le nombre de figurines qui fuient.',
    [permit('half-flight')],
  ],
  [
    'Reed Wardens always hit on a 4+, regardless of modifiers.',
    'Les Reed Wardens touchent toujours sur 4+, quels que soient les modificateurs.',
    [
      set('hit', '4'),
      {
        does: 'pass',
        roll: 'hit',
        on: { roll: 'hit', least: 4, unmodified: true },
        when: [{ is: 'overwatch', not: true }],
      },
      { does: 'fail', roll: 'hit', most: 3, when: [{ is: 'overwatch', not: true }] },
    ],
  ],
  [
    'VEHICLE units have a 6+ invulnerable save within 2" of a friendly REED WARDEN with a pavise.',
    'Les unités VÉHICULE ont une sauvegarde invulnérable de 6+ à 2" d’un REED WARDEN ami avec un pavise.',
    [set('invulnerable', '6', { to: { who: 'friends', within: 2, keywords: only('vehicle') } })],
  ],
];

const STRUCK = { who: 'enemies', one: true, struck: true };
const WEAPONS = [
  [
    'When a BEAST loses wounds to this weapon and is not destroyed, roll a D6; on a 5+, it suffers 2 mortal wounds.',
    'Quand une BEAST perd des PV à cause de cette arme sans être détruite, jetez un D6 ; sur 5+, elle subit 2 blessures mortelles.',
    [{ does: 'aggravate', victim: 'standing', amount: '2', needs: 5, when: [foe('beast')] }],
  ],
  [
    'Each time a model is destroyed by this weapon, its unit suffers 2 mortal wounds.',
    'Chaque fois qu’une figurine est détruite par cette arme, son unité subit 2 blessures mortelles.',
    [{ does: 'aggravate', victim: 'slain', amount: '2' }],
  ],
  [
    'When a unit takes damage from this weapon, it cannot Advance during its next Movement phase.',
    'Quand une unité subit des dégâts de cette arme, elle ne peut pas avancer à sa prochaine phase de mouvement.',
    [{ does: 'forbid', what: 'advance', to: { ...STRUCK, after: 'damage', lasts: 'move' } }],
  ],
  [
    'When a unit suffers casualties from this weapon, subtract 3 from its Leadership until the end of the turn.',
    'Quand une unité subit des pertes à cause de cette arme, soustrayez 3 à son Commandement jusqu’à la fin du tour.',
    [modify('Ld', -3, { to: { ...STRUCK, after: 'kill' } })],
  ],
  [
    'Roll once to determine how many shots the models in the unit fire.',
    'Jetez une seule fois pour déterminer le nombre de tirs des figurines de l’unité.',
    [permit('shared-shots')],
  ],
  [
    'This weapon makes a number of shots equal to the bearer’s Attacks characteristic.',
    'Cette arme effectue un nombre de tirs égal aux Attaques du porteur.',
    [permit('shots-of-attacks')],
  ],
  [
    'This weapon cannot target units within 9".',
    'Cette arme ne peut pas cibler des unités à 9" ou moins.',
    [{ does: 'forbid', what: 'shoot', when: [{ is: 'range', most: 9 }] }],
  ],
  [
    'If the bearer charged this turn, attacks with this weapon are made with a Strength of x3 instead of +1.',
    'Si le porteur a chargé à ce tour, les attaques de cette arme sont résolues avec une Force de x3 au lieu de +1.',
    [{ does: 'wield', strength: 'x3', when: [{ is: 'charged' }] }],
  ],
  [
    'Make a single attack with this weapon in addition to the heron’s beak.',
    'Effectuez une seule attaque avec cette arme en plus du bec du héron.',
    [{ does: 'extra-attacks', count: '1', only: true }],
  ],
  [
    'If the target is a SWARM and you roll a wound roll of 5+, it suffers 2 mortal wounds as well as its usual damage.',
    'Si la cible est une SWARM et que vous obtenez un jet de blessure de 5+, elle subit 2 blessures mortelles en plus des dégâts habituels.',
    [{ does: 'mortal', amount: '2', on: { roll: 'wound', least: 5 }, when: [foe('swarm')] }],
  ],
  [
    'If the bearer has two eel hooks, re-roll wound rolls of 1 when fighting with them.',
    'Si le porteur a deux eel hooks, relancez les jets de blessure de 1 en combattant avec eux.',
    [{ does: 'reroll', roll: 'wound', which: 'ones', when: [{ is: 'carries', name: 'eel hooks', count: 2 }] }],
  ],
  [
    'If the bearer did not move, this weapon has a Damage of 4 until your next turn.',
    'Si le porteur n’a pas bougé, cette arme a des Dégâts de 4 jusqu’à votre prochain tour.',
    [set('damage', '4', { when: [{ is: 'moved', not: true }] })],
  ],
  [
    'If the bearer charged this turn, this weapon has a Strength of x3.',
    'Si le porteur a chargé à ce tour, cette arme a une Force de x3.',
    [{ does: 'wield', strength: 'x3', when: [{ is: 'charged' }] }],
  ],
  [
    'Whenever this weapon kills a MONSTER, the bearer regains 2 wounds.',
    'Chaque fois que cette arme tue un MONSTER, le porteur regagne 2 PV.',
    [{ does: 'heal', at: 'kill', amount: '2', slain: only('monster'), to: { who: 'model' } }],
  ],
  [
    'Each successful wound inflicts 2 mortal wounds on top of its damage.',
    'Chaque blessure réussie inflige 2 blessures mortelles en plus de ses dégâts.',
    [{ does: 'mortal', amount: '2', on: { roll: 'wound', least: 1 } }],
  ],
  [
    'It can only be fired if a unit is embarked aboard the bearer.',
    'Elle ne peut tirer que si une unité est embarquée à bord du porteur.',
    [{ does: 'forbid', what: 'shoot', when: [{ is: 'laden', not: true }] }],
  ],
  [
    'It wounds on a 3+, unless it is targeting a VEHICLE, in which case it wounds on a 5+.',
    'Elle blesse sur 3+, sauf si elle vise un VÉHICULE, auquel cas elle blesse sur 5+.',
    [set('wound', '3', { when: [{ ...foe('vehicle'), not: true }] }), set('wound', '5', { when: [foe('vehicle')] })],
  ],
  [
    'Add 2 to the hit roll if the target can FLY; otherwise subtract 2 from the hit roll.',
    'Ajoutez 2 au jet de touche si la cible peut VOLER ; sinon, soustrayez 2 au jet de touche.',
    [modify('hit', 2, { when: [foe('fly')] }), modify('hit', -2, { when: [{ ...foe('fly'), not: true }] })],
  ],
  [
    'On an unmodified wound roll of 5+, the shot has an AP of -5 and a Damage of D6.',
    'Sur un jet de blessure non modifié de 5+, le tir a une PA de -5 et des Dégâts de D6.',
    [set('AP', '5'), set('damage', 'D6')].map((effect) => ({
      ...effect,
      on: { roll: 'wound', least: 5, unmodified: true },
    })),
  ],
  [
    'If you roll at least one hit roll of 1 or 2, its wielder takes 2 mortal wounds.',
    'Si vous obtenez au moins un jet de touche de 1 ou 2, son porteur subit 2 blessures mortelles.',
    [{ does: 'backfire', amount: 2, once: true, on: { roll: 'hit', most: 2 } }],
  ],
  [
    'If the target is within half range, add 3 to the Strength of this weapon.',
    'Si la cible est à mi-portée, ajoutez 3 à la Force de cette arme.',
    [modify('strength', 3, { when: [{ is: 'half-range' }] })],
  ],
  [
    'The bearer makes D3 extra attacks with it.',
    'Le porteur effectue D3 attaques de plus avec elle.',
    [{ does: 'extra-attacks', count: 'D3' }],
  ],
  [
    'If the bearer has two of these weapons, it makes 2 extra attacks with them.',
    'Si le porteur a deux exemplaires de cette arme, il effectue 2 attaques de plus avec elles.',
    [modify('A', 2, { when: [{ is: 'carries', name: 'Eel hook', count: 2 }] })],
  ],
  [
    'Pick one or both of its profiles. If you use both, subtract 2 from hit rolls.',
    'Choisissez un des profils ou les deux. Si vous choisissez les deux, soustrayez 2 aux jets de touche.',
    [{ does: 'combine', by: -2 }],
  ],
  [
    'A model with this weapon has a 6+ invulnerable save.',
    'Une figurine armée de cette arme a une sauvegarde invulnérable de 6+.',
    [set('invulnerable', '6', { to: { who: 'model' } })],
  ],
  [
    'If INFANTRY is hit by this weapon, subtract 2 from its Leadership until the end of the turn.',
    'Si une unité d’INFANTERIE est touchée par cette arme, soustrayez 2 à son Commandement jusqu’à la fin du tour.',
    [modify('Ld', -2, { to: { who: 'enemies', keywords: only('infantry'), one: true, struck: true } })],
  ],
  [
    'If it is mounted on a VEHICLE, change this weapon’s type from Heavy to Assault.',
    'Si elle est montée sur un VÉHICULE, le type de cette arme passe de Lourde à Assaut.',
    [permit('as-assault', { when: [{ is: 'self', keywords: only('vehicle') }] })],
  ],
  ['The bearer can only use one per turn.', 'Le porteur ne peut en tirer qu’un par tour.', [permit('one-a-turn')]],
  [
    'Whenever a VEHICLE is destroyed by this weapon, one enemy unit within 4" suffers 2 mortal wounds.',
    'Quand un VÉHICULE est détruit par cette arme, une seule unité ennemie à 4" subit 2 blessures mortelles.',
    [{ does: 'harm', at: 'kill', amount: '2', slain: only('vehicle'), to: { who: 'enemies', within: 4, one: true } }],
  ],
];

describe.each([
  ['an ability', ABILITIES, read],
  ['a weapon’s rule', WEAPONS, readWeapon],
])('%s', (_, cases, reader) => {
  test.each(cases)('reads alike in both languages: %s', (en, fr, effects) => {
    for (const text of [en, fr]) {
      const rule = reader(text);
      expect([text, rule.status]).toEqual([text, 'applied']);
      expect(lowered(rule.effects)).toEqual(effects);
    }
  });

  test('is not played at all once it has a condition or a price that is not understood', () => {
    const riders = [
      [' while the tide is out.', ' tant que la marée est basse.'],
      ['. This works only at dusk.', '. Cela ne vaut qu’au crépuscule.'],
      ['. If you do so, lose 1 Command Point.', '. Dans ce cas, perdez 1 point de commandement.'],
    ];
    for (const texts of cases) {
      for (const rider of riders) {
        for (const language of [0, 1]) {
          const text = texts[language].replace(/\.$/, '') + rider[language];
          expect([text, reader(text).effects]).toEqual([text, []]);
        }
      }
    }
  });
});

test.each([
  [
    'a die for each model',
    'When a model from this unit ends a charge move within 1" of an enemy unit, roll a die: on a 5+ that unit suffers a mortal wound.',
  ],
  ['an aura of another unit', 'Add 1 to hit rolls for units within 6" of friendly VEHICLES.'],
  ['a state of the target', 'Add 1 to hit rolls against a VEHICLE if it has moved.'],
  ['a distance of the target', 'Friendly units add 1 to hit rolls against enemy units whilst within 6" of this model.'],
  ['the bearer’s state in an aura', 'If this model charged, friendly units within 6" add 1 to their Attacks.'],
  ['a modifier that overwatch would not take', 'When this unit fires Overwatch, add 1 to its hit rolls.'],
  ['a single die', 'You can re-roll one hit roll for this unit.'],
  ['a use with no end', 'Once per battle, add 1 to hit rolls for this unit.'],
  ['a die that nothing uses', 'Roll a D6; on a 4+ add 1 to hit rolls for this unit.'],
  ['a save with no die', 'When this model would lose a wound, that wound is not lost.'],
  ['a unit that was never named', 'Add 1 to hit rolls for that unit.'],
  ['somebody else', 'Heron Riders have a 4+ invulnerable save.'],
  ['friends that the army has no keyword for', 'Friendly HERON CLAN units within 6" add 1 to their Attacks.'],
  ['wargear that was not bought', 'A model with a marsh lore has a 4+ invulnerable save.'],
  ['a sign that could go either way', 'Add 1 to the AP of this model’s weapons.'],
  ['a cap that the game does not have', 'Improve this model’s Save by 1, to a maximum of 4+.'],
  ['a condition on one verb or on two', 'Add 1 to hit rolls and add 1 to wound rolls if this unit charged.'],
  ['a limit that reads as list building', 'Add 1 to hit rolls for this unit. Marsh ground only.'],
])('does not guess at %s', (_, text) => {
  expect(read(text)).toMatchObject({ status: 'unapplied', effects: [] });
});

test.each([
  [
    'Instead of making a wound roll for this weapon, roll 2D6. If the result equals or exceeds the target’s Toughness, the attack wounds.',
    'Au lieu de faire un jet de blessure pour cette arme, jetez 2D6. Si le résultat est supérieur ou égal à l’Endurance de la cible, l’attaque blesse.',
    [permit('overpower')],
  ],
  [
    'Before firing this weapon, roll to determine the Strength of its shots. If the result is 9+, each successful hit inflicts 2 mortal wounds in addition to its usual damage.',
    'Avant de tirer avec cette arme, jetez les dés pour déterminer sa Force. Si le résultat est de 9+, chaque touche réussie inflige 2 blessures mortelles en plus des dégâts habituels.',
    [{ does: 'mortal', amount: '2', fromStrength: 9, on: { roll: 'hit', least: 1 } }],
  ],
  [
    'Whenever a unit is hit by this weapon, place a counter next to it until the end of the phase. 2 counters: you can re-roll hit rolls of 1 for units shooting at this unit. 4+ counters: add 2 to hit rolls for units shooting at this unit.',
    'Quand une unité est touchée par cette arme, placez un pion à côté d’elle jusqu’à la fin de la phase. 2 pions : vous pouvez relancer les jets de touche de 1 des unités qui tirent sur cette unité. 4+ pions : ajoutez 2 aux jets de touche des unités qui tirent sur cette unité.',
    [
      { does: 'reroll', roll: 'hit', which: 'ones', to: { ...STRUCK, hits: 2, lasts: 'phase' } },
      modify('hit', 2, { to: { ...STRUCK, hits: 4, lasts: 'phase' } }),
    ].map((effect) => ({ ...effect, incoming: true, when: [RANGED] })),
  ],
])('reads a weapon’s rule that takes several sentences, and not its first alone: %s', (en, fr, effects) => {
  for (const text of [en, fr]) {
    expect([text, readWeapon(text)]).toMatchObject([text, { status: 'applied', effects }]);
    expect(readWeapon(text.slice(0, text.indexOf('. ') + 1)).status).toBe('unapplied');
  }
});

test('looks for a pair of weapons under the name that the file gives them', () => {
  const { effects } = readWeapon('If the bearer has two barbed hooks, add 1 to hit rolls.', { name: 'Barbd hook' });
  expect(effects[0].when).toEqual([{ is: 'carries', name: 'Barbd hook', count: 2 }]);
});

test('does not ask a unit to have charged before it rolls to charge', () => {
  const { effects } = read('Whenever this unit Advances or charges, add 2 to its Advance roll or charge roll.');
  expect(effects).toEqual([modify('advance', 2), modify('charge', 2)]);
});

test('does not give a transport what is said of its passengers', () => {
  expect(read('Models embarked in this vehicle may shoot in your Shooting phase, but hit on 5+.').effects).toEqual([]);
});

test('forgives slips, stuck words, odd marks, line breaks and references to pages', () => {
  const text = 'Youcan re- roll failed\n hit rols for frendly <GUILD>units (see page 12) whithin 6” of this modle';
  const to = { who: 'friends', within: 6, keywords: only('<GUILD>') };
  expect(read(text).effects).toEqual([{ does: 'reroll', roll: 'hit', which: 'failed', to }]);
});

test('takes a keyword that the player fills in for the bearer’s faction, and not its allies', () => {
  const [effect] = read('Friendly <LODGE> units within 3" add 1 to their Attacks.').effects;
  expect(effect.to.keywords).toEqual(only('Marsh Host'));
});

test('keeps a true keyword that a text has put between brackets', () => {
  const [effect] = read('Friendly <HILL FOLK> units within 3" add 1 to their Attacks.').effects;
  expect(effect.to.keywords).toEqual(only('<HILL FOLK>'));
});

test('reads an explosion from the cells of a profile', () => {
  const explosion = { does: 'explode', needs: 5, within: 4, amount: 'D6' };
  expect(read('Dice Roll: 5+. Distance: 4". Mortal Wounds: D6.').effects).toEqual([explosion]);
});

test('widens to the unit a model’s rule that says so', () => {
  expect(read('Add 1 to charge rolls for this unit.', { holder: 'model' }).effects[0].to).toEqual({ who: 'unit' });
});

test('plays what stands alone in a rule, and says what is left and when to recall it', () => {
  const left = 'In the Charge phase it may leap 3" over a ditch.';
  expect(read(`This unit has a 6+ invulnerable save. ${left}`)).toMatchObject({
    status: 'partial',
    effects: [set('invulnerable', '6')],
    unread: left,
    phase: 'charge',
  });
});

test('applies nothing that the game does not play', () => {
  const text = 'This warrior causes fear.';
  expect(read(text, { plays: ambushPlays, holder: 'model' }).effects).toEqual([permit('cause-fear')]);
  expect(read(text)).toMatchObject({ status: 'unapplied', unread: text });
});

test('counts apart what has no bearing on a scenario, and nothing else', () => {
  expect(read('This unit takes no part: it does not use a slot in a Detachment.').status).toBe('irrelevant');
  expect(read('Votre armée ne peut inclure qu’un seul Héron.').status).toBe('irrelevant');
  expect(read('If this model leads your army, you gain 2 Command Points.').status).toBe('unapplied');
  expect(read('See page 40.').status).toBe('unapplied');
});

describe('a table of options', () => {
  const TABLES = [
    [
      'This model can issue two orders each turn at the start of your Shooting phase. Orders can only be issued to INFANTRY within 8" of this model.',
      'Add 1 to wound rolls for the ordered unit.',
      'If this prayer is answered, add 1 to this model’s Toughness.',
      'In your Command phase, this model can chant one prayer it knows. On a 4+ the prayer is answered and takes effect until the start of your next Command phase.',
    ],
    [
      'Cette figurine peut donner deux ordres par tour au début de votre phase de Tir. Les ordres ne peuvent être donnés qu’à une unité d’INFANTERIE à 8" de cette figurine.',
      'Ajoutez 1 aux jets de blessure de l’unité commandée.',
      'Si cette prière est exaucée, ajoutez 1 à l’Endurance de cette figurine.',
      'À votre phase de Commandement, cette figurine peut réciter une prière qu’elle connaît. Sur 4+, la prière est exaucée et prend effet jusqu’au début de votre prochaine phase de Commandement.',
    ],
  ];

  test.each(TABLES)('its options are used as the rule that brings it in says: %s', (voice, order, prayer, priest) => {
    const rules = Object.entries({ voice, order, prayer, priest }).map(([name, text]) => ({ name, text }));
    const given = modify('wound', 1, {
      to: { who: 'friends', within: 8, keywords: only('infantry'), one: true },
      use: { phase: 'shooting', once: 'turn', lasts: 'phase', table: 'order' },
    });
    expect([voice, order, prayer, priest].map((text) => lowered(read(text, { rules }).effects))).toEqual([
      [
        { does: 'options', table: 'order', count: 2 },
        { ...given, via: 'order' },
      ],
      [given],
      [modify('T', 1, { use: { phase: 'movement', once: 'turn', lasts: 'round', needs: 4, table: 'prayer' } })],
      [{ does: 'options', table: 'prayer', count: 1 }],
    ]);
  });

  test('neither half is played without the other', () => {
    for (const text of TABLES.flat()) expect(read(text, { rules: [{ name: 'Alone', text }] }).effects).toEqual([]);
  });
});

test.each([
  [
    'This unit gains a bonus depending on which doctrine is active: • During the first battle round, the Heron Way is active. • At the start of the second battle round, select the Heron Way or the Pike Way.',
    'Add 1 to hit rolls for this unit while this doctrine is active.',
  ],
  [
    'Cette unité gagne un bonus selon la doctrine active : • Au premier round, la Heron Way est active. • Au début du deuxième round, choisissez la Heron Way ou la Pike Way.',
    'Ajoutez 1 aux jets de touche de cette unité tant que cette doctrine est active.',
  ],
])('reads doctrines that change by round: %s', (schedule, text) => {
  const ways = ['Heron Way', 'Pike Way'].map((name) => ({ name, text }));
  const { status, effects } = read(schedule, { rules: [{ name: 'Marsh Lore', text: schedule }, ...ways] });
  const round = (least) => [{ is: 'round', least, most: least }];
  expect([status, effects]).toEqual([
    'applied',
    [
      { does: 'stance', name: 'Heron Way', when: round(1) },
      { does: 'stance', name: 'Heron Way', when: round(2) },
      { does: 'stance', name: 'Pike Way', when: round(2), use: { phase: 'movement', once: 'turn', lasts: 'round' } },
      ...ways.map(({ name }) => modify('hit', 1, { via: name, when: [{ is: 'stance', name }] })),
    ],
  ]);
  expect(read(text, { name: 'Heron Way', rules: ways }).status).toBe('unapplied');
});

test.each([
  [
    'At the start of the Fight phase, pick a friendly INFANTRY model within 2". Add 3 to its Attacks for that phase.',
    'unapplied',
  ],
  [
    'At the start of the Fight phase, pick a friendly INFANTRY unit within 2". Add 3 to its Attacks for that phase.',
    'applied',
  ],
  ['Round 1 - Peat Skin: Add 2 to its hit rolls. Round 2 - Fen Fury: Add 2 to its wound rolls.', 'unapplied'],
  ['This unit gains the PUNTER keyword.', 'irrelevant'],
  ['This unit gains the FLY keyword.', 'unapplied'],
  ['Instead of moving, a hero can attempt to summon eels. Roll a D6: on a 1, he suffers a mortal wound.', 'irrelevant'],
])('“%s” is %s', (text, status) => expect(read(text).status).toBe(status));

test('keeps a hero’s own bracketed keyword where the troops have another', () => {
  const keywords = ['Faction: <Seer Circle>', 'Faction: Marsh Host', 'Character'];
  const reader = ruleReader({ rules: [], keywords: [keywords, ...ARMY], plays: isPlayed });
  const text = 'Add 1 to the Toughness of friendly <SEER CIRCLE> units within 6".';
  const { effects } = reader({ name: 'Ward', text, source: 'ability' }, { ...BEARER, keywords });
  expect(effects[0].to.keywords).toEqual(only('<SEER CIRCLE>'));
});

test('does not widen a hero’s own keyword to a faction that has several to fill in', () => {
  const keywords = ['Faction: Grey Herons', 'Faction: Marsh Host', 'Character'];
  const rule = {
    name: 'Ward',
    text: 'Add 1 to the Toughness of friendly GREY HERONS units within 6".',
    source: 'ability',
  };
  const statusWith = (...units) =>
    ruleReader({ rules: [], keywords: [keywords, ...ARMY, ...units], plays: isPlayed })(rule, { ...BEARER, keywords })
      .status;
  expect([statusWith(), statusWith(['Faction: Marsh Host', 'Faction: <Lodge>'])]).toEqual(['applied', 'unapplied']);
});

test('does not widen a hero’s own keyword to the faction that it narrows', () => {
  const keywords = ['Faction: Grey Herons', 'Faction: Marsh Host', 'Character'];
  const reader = ruleReader({ rules: [], keywords: [keywords, ...ARMY], plays: isPlayed });
  const text = 'Add 1 to the Toughness of friendly GREY HERONS MARSH HOST units within 6".';
  expect(reader({ name: 'Ward', text, source: 'ability' }, { ...BEARER, keywords }).status).toBe('unapplied');
});

test.each([
  ['Reed Wardens only receive the benefit of Marsh Lore at dusk.', 'This unit has a 5+ invulnerable save.'],
  ['Cette unité ne bénéficie de Marsh Lore qu’au crépuscule.', 'Cette unité a une sauvegarde invulnérable de 5+.'],
])('leaves a rule unapplied on a unit that also has “%s”', (limit, text) => {
  const rules = [{ name: 'Hired Hands', text: limit }];
  const statusWith = (gear) => read(text, { rules, gear }).status;
  expect([statusWith(['Pavise']), statusWith(['Hired Hands'])]).toEqual(['applied', 'unapplied']);
});

describe('a rule that names others', () => {
  const rules = [
    { name: 'Past Caring', text: 'This unit may re-roll failed Morale tests.' },
    { name: 'Mud and Blood', text: 'Add 1 to this unit’s Attacks.' },
    { name: 'Hen', text: 'See Egg.' },
    { name: 'Egg', text: 'See Hen.' },
  ];
  const morale = { does: 'reroll', roll: 'morale', which: 'failed', via: 'Past Caring' };

  test('has their effects', () => {
    const { status, effects } = read('This unit has the following abilities: Past Caring, Mud and Blood.', { rules });
    expect([status, effects]).toEqual(['applied', [morale, modify('A', 1, { via: 'Mud and Blood' })]]);
  });

  test('names the one that the file lacks', () => {
    const rule = read('This unit has the following abilities: Past Caring and Long Wade.', { rules });
    expect(rule).toMatchObject({ status: 'partial', effects: [morale], unread: 'Long Wade' });
  });

  test('names the one whose text is only in a book', () => {
    const cited = [...rules, { name: 'Long Wade', text: '(See page 12 of the Marsh Book)' }];
    const rule = read('This unit has the following abilities: Past Caring and Long Wade.', { rules: cited });
    expect(rule).toMatchObject({ status: 'partial', effects: [morale], unread: 'Long Wade' });
  });

  test('finds its own text elsewhere in the file, and ends where rules name each other', () => {
    expect(read('See page 12.', { name: 'Past Caring', rules }).effects).toEqual([morale]);
    expect(read('See Egg.', { name: 'Hen', rules }).status).toBe('unapplied');
  });
});

test('any jumble of a rule’s words gives a rule that can be stored and played', () => {
  const words = [...ABILITIES, ...WEAPONS].flatMap((texts) => texts.slice(0, 2)).map((text) => text.split(' '));
  const fragment = fc
    .tuple(fc.constantFrom(...words), fc.nat(12), fc.nat(30))
    .map(([all, from, to]) => all.slice(from, to));
  const property = fc.property(fc.array(fragment, { maxLength: 4 }), (fragments) => {
    const rule = read(fragments.flat().join(' '));
    expect(SPECIAL_RULE.safeParse(rule).success).toBe(true);
    expect(rule.effects.every((effect) => isPlayed(effect, 'unit'))).toBe(true);
    expect(rule.effects.length > 0).toBe(rule.status === 'applied' || rule.status === 'partial');
  });
  fc.assert(property, { seed: 18, numRuns: process.env.ARBITRE_CI ? 2000 : 100 });
});

test.each([
  ['a very long text', 'Add 1 to hit rolls for this unit. '.repeat(200)],
  ['a very long sentence', `Add 1 to hit rolls ${'for this unit '.repeat(120)}`],
  ['a sentence with countless readings', `${'friendly INFANTRY or VEHICLE units of '.repeat(20)}mud`],
])('gives up on %s', (_, text) => {
  expect(read(text).status).toBe('unapplied');
});
