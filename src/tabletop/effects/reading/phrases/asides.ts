// Sentences that add no effect: those that spell out how the game plays one, those with no bearing on it,
// and those that name other rules or weapons.

import type { Does } from '../../vocabulary.ts';
import type { Phrase, Terms } from '../parser.ts';
import { keywordsOf } from './parties.ts';

export function gloss(does: Does | 'use', en: string, fr: string): Phrase {
  return { en, fr, means: () => ({ glosses: [does] }) };
}

/** A whole sentence. */
function noBearing(en: string, fr: string): Phrase {
  return { en: `{start} (${en}) {end}`, fr: `{start} (${fr}) {end}`, means: () => ({ marks: ['no-bearing'] }) };
}

export const ASIDE_TERMS: Terms = {
  forged: [{ en: 'if your army is battle forged [then]', fr: 'si votre armée est réglementaire' }],
  'more-names': [{ en: '(and|or|{comma}) {name}', fr: '(et|ou|{comma}) {name}' }],
  'more-rules': [{ en: '[and] {other-rule}', fr: '[et] {other-rule}' }],
  'rule-list': [{ en: '{other-rule} [{more-rules}+]', fr: '{other-rule} [{more-rules}+]' }],
  'next-rule': [{ en: '[and] {listed-rule}', fr: '[et] {listed-rule}' }],
  page: [
    {
      en: '[on] (page|pg|p) {digits} [(of|in) {colour}]',
      fr: '[en] (page|p) {digits} [de {colour}]',
      means: () => ({}),
    },
  ],
};

export const ASIDE_PIECES: readonly Phrase[] = [
  gloss(
    'extra-rolls',
    '[though] this additional (hit rolls|attacks|shots) (cannot|do not) [themselves] generate [additional|more|another] [additional] (hit rolls|attacks|shots)',
    'ce (jets de touche|attaques|jets) supplémentaires ne (peut|génère) pas [il mêmes] [en] [générer] [à son tour] [de] [autres|nouveaux|nouvelles] [jets de touche|attaques|jets] [supplémentaires]',
  ),
  gloss(
    'extra-rolls',
    'when firing weapon with randomly determined characteristics additional hit rolls use same {anything}|this ability do not affect weapons that automatically hit [its target]',
    'ce aptitude ne affecte pas armes qui touche automatiquement [son cible]',
  ),
  gloss(
    'reroll',
    '[when doing so] you can reroll (or|one or both) of dice',
    '[ce faisant] vous pouvez relancer (ou partie de|ou deux) dés',
  ),
  gloss(
    'scout',
    'if both players has units that (can do (this|so)|(can|is able to) move {anything} first turn begins) player (who is taking|taking|who has) first turn moves its units first',
    'si deux joueurs a de unités {anything} premier tour (déplace|commence) {anything}',
  ),
  gloss(
    'permit',
    'if (enemy|your opponent) has units that [has] charged or [that] has similar (ability|abilities) then alternate {anything}',
    'si (ennemi|[votre] adversaire) a de unités qui a chargé ou {anything} alternez {anything}',
  ),
  gloss(
    'use',
    '[each] unit can only be (affected by|[chosen as] target of|selected for) this ability once (in each|per|each) (turn|phase)',
    '[chaque] unité ne peut être (affectée par|choisie pour) ce aptitude que [seule] fois par (tour|phase)',
  ),
  // Rules of different names add up.
  gloss(
    'modify',
    '[note that] this is cumulative with {colour}',
    '(ceci|cela|ce bonus) (est cumulable|se cumule) avec {colour}',
  ),
  {
    en: '{start} {other-rule} {comma}',
    fr: '{start} {other-rule} {comma}',
    means: (_, { isWeapon }) => isWeapon && {},
  },
  noBearing(
    '{own-party} knows {number} additional [psychic] power [from {colour}|from discipline it has access to]',
    '{own-party} connaît {some} pouvoir psychique supplémentaire [de {colour}]',
  ),
  noBearing(
    '[matched play] {anything} is exempt from {colour} matched play rule',
    '{anything} (est exemptée|ne est pas soumise) (de|à) règle de jeu égal {colour}',
  ),
  gloss(
    'heal',
    '[each] (model|vehicle|unit) (can only|cannot) be (repaired|healed|target of {colour}) [more than] once (per|each) turn',
    '[chaque] (figurine|véhicule|unité) ne peut être (réparée|soignée) que [seule] fois par tour',
  ),
  gloss(
    'ignore-wounds',
    'you cannot make {colour} roll for this model if you do so|[this] (is not cumulative|do not stack) with similar (rules|ability|abilities)|if model has similar ability you can select that ability to use when model loses wound but you cannot use both',
    '[ceci|cela|ce aptitude] ne (est pas cumulable|se cumule pas) avec [de] (règles|aptitudes) similaires',
  ),
  gloss(
    'revive',
    'do not roll for models that has fled [unit]|(models that is returned|when {colour}) [{anything}] set it up in unit coherency [{anything}]|if you cannot do this because there is no room {anything}',
    'ne jetez pas [de dé] pour figurines qui a fui [unité]|figurines qui (revient|reviennent) {anything} cohésion [{anything}]',
  ),
  gloss(
    'permit',
    'for purposes of this ability {anything} weapon is {anything} (rapid fire type|word {name}) [{anything}]|{name} weapon is weapon whose profile includes word {name}|(this|rules that apply to {name} weapons) also (applies|apply) when firing {anything}',
    '(pour|dans cadre de) ce aptitude arme {anything} est {anything} (tir rapide|mot {name})',
  ),
  {
    en: '{name} [{more-names}+] is also [considered] [rapid fire] {name} weapon [as is {anything}]',
    fr: '{name} [{more-names}+] est (aussi|également) [de] arme [à|de] {name}',
    means: ({ names }) => ({ amendments: [{ kind: 'more-of-family', names: names.slice(0, -1) }] }),
  },
  {
    en: 'following weapons is {name} weapons {comma} {name} [{more-names}+]',
    fr: 'armes suivantes est de armes [de] {name} {comma} {name} [{more-names}+]',
    means: ({ names }) => ({ amendments: [{ kind: 'family', names: names.slice(1) }] }),
  },
  {
    en: '{start} [{own-party} (has|gains) [following]|see] [(ability|abilities|rules)] {rule-list} [ability|abilities|rule] [{page}] {end}',
    fr: '{start} [{own-party} (a|gagne|possède)|voir] [(aptitudes|règles) [suivantes]] {rule-list} [{page}] {end}',
    means: () => ({}),
  },
  {
    en: '{start} see ({page}|codex {colour}|below|above) {end}',
    fr: '{start} voir ({page}|codex {colour}|ci (dessous|dessus)) {end}',
    means: () => ({ references: [{}] }),
  },
  {
    en: '{start} for example {anything} {end}',
    fr: '{start} par exemple {anything} {end}',
    means: () => ({ marks: ['no-bearing'] }),
  },
  {
    en: '{start} ({colour}|[{anything}] model [equipped] with {anything}|{anything} (model|unit)) only {end}',
    fr: '{start} {colour} (uniquement|seulement) {end}',
    means: { marks: ['no-bearing', 'requirement'] },
  },
  {
    en: '{start} {own-party} has following (ability|abilities) {comma} {listed-rule} [{next-rule}+] {end}',
    fr: '{start} {own-party} (a|possède) aptitudes suivantes {comma} {listed-rule} [{next-rule}+] {end}',
    means: () => ({}),
  },
  {
    en: '[however] (this [ability] do not (affect|apply to) {group}|{group} is (not affected|unaffected) [by this ability])',
    fr: '(ce aptitude|cela) ne (affecte|se applique) pas [à] {group}|{group} ne est pas affectées [par ce aptitude]',
    means: ({ parties: [spared] }) =>
      spared?.keywords && { amendments: [{ kind: 'spared', keywords: spared.keywords }] },
  },
  {
    en: '{start} [{forged}] {keyword-list} [{noun}] [{exclusion}] [in {colour} detachment] (gain|has) (this|following) {trait} {end}',
    fr: '{start} [{forged}] [{noun}] {keyword-list} [{exclusion}] [(de|dans) [de] détachements {colour}] (gagne|a) (ce {trait}|{trait} suivante) {end}',
    means: (found) => ({
      amendments: [{ kind: 'holders', keywords: keywordsOf(found) ?? { any: [] } }],
      marks: ['no-bearing'],
    }),
  },
  gloss(
    'modify',
    'this ability can only be used first time {own-party} fights each turn',
    'ce aptitude ne peut être utilisée que première fois que {own-party} combat [à] chaque tour',
  ),
  gloss(
    'extra-attacks',
    'this is in addition to bearer attacks',
    '(ce attaque|il|cela) se ajoute à attaques du porteur',
  ),
  // So it is with every model that is not infantry.
  {
    en: '{own-party} (only (gains|receives) {cover-bonus} if|do not (gain|receive) {cover-bonus} unless) at least half of (it|model) is obscured [from {anything}] {end}',
    fr: '{own-party} ne (gagne|reçoit|bénéficie) {cover-bonus} que si au moins moitié de [son] (figurine|surface) est (masquée|cachée) [{anything}] {end}',
    means: (_, { owned }) => !owned.has('infantry') && { marks: ['no-bearing'] },
  },
  // These scenarios are played under a core that has no such test.
  noBearing(
    'each time combat attrition test is taken for {own-party} {anything}',
    '[à] chaque fois que test de attrition [de combat] est (fait|effectué) pour {own-party} {anything}',
  ),
  noBearing(
    '[{anything}] replaces {anything} and has following profile|[{colour}] replaces {colour}',
    '[{colour}] remplace {colour} [et a profil suivant]',
  ),
  noBearing(
    '[{forged}] [{anything}] (do not|without) (take|taking|use|occupy) [up] [additional|{colour}] slots [{anything}]',
    '[{forged}] {anything} (ne occupe pas|sans occuper) [de] (emplacement|choix) [{anything}]',
  ),
  noBearing(
    '[{forged}] [{anything}] (can|cannot) [only] be included in [{anything}] (detachment|army) [{anything}]|[{forged}] (you can only|your army can only|you cannot) include {anything}|you can include (maximum of|no more than) {anything} (detachment|army)|only one {anything} (can be included|per army) [{anything}]',
    '[{forged}] {anything} (peut|ne peut [pas]) être (inclus|incluse) [que] dans [{anything}] (détachement|armée) [{anything}]|(vous|votre armée) ne peut inclure que {anything}',
  ),
  noBearing(
    '[in addition] {own-party} (cannot|must) (has|be [given|selected as|chosen as]) [your] warlord [trait] [and cannot be given warlord trait]',
    '{own-party} ne peut (pas|jamais) (avoir de trait de|être votre) seigneur de guerre',
  ),
  {
    en: '{start} {forged} {anything} detachments gain this ability {end}',
    fr: '{start} {forged} {anything} détachements [{colour}] (gagne|reçoivent) ce aptitude {end}',
    means: () => ({ amendments: [{ kind: 'unknown-holders' }], marks: ['no-bearing'] }),
  },
  // The scenario has its own way of holding an objective, in which numbers do not count.
  noBearing(
    '{anything} within range of objective marker controls (it|[that] objective marker) even if there is more enemy models {anything}|if enemy unit within range of [same] objective marker has similar ability {anything}',
    '{anything} à portée de [pion] objectif [{anything}] contrôle [{anything}] même si {anything} figurines ennemies [{anything}]|si unité ennemie à portée de même [pion] objectif a aptitude similaire {anything}',
  ),
  noBearing(
    'player controls objective marker if {anything} even if there is more enemy models {anything}|if enemy model within range of objective marker also has this ability {anything}|{own-party} counts as {number} models when determining control of objective marker [{anything}]',
    'joueur contrôle [pion] objectif si {anything} même si {anything} figurines ennemies [{anything}]|{own-party} compte comme {number} figurines pour [déterminer] contrôle de [pion] objectif [{anything}]',
  ),
  noBearing('some units has ability called {name}', 'certaines unités a aptitude (appelée|nommée) {name}'),
  // Both sides start with the scenario's CP, whatever their rosters say (BR-8).
  noBearing(
    '{forged} [and {anything}] you (receive|gain|start battle with) [additional] {amount} [additional] command points [if {anything} is your warlord]|{forged} command cost of {anything}',
    '{forged} [et [que] {anything}] vous (recevez|gagnez) {amount} points de commandement [supplémentaires] [si {anything} est votre seigneur de guerre]',
  ),
  noBearing('{own-party} (gains|has) {idle-keyword} keyword', '{own-party} (gagne|a) mot clé {idle-keyword}'),
  noBearing('you cannot (take|select) this {colour}', 'vous ne pouvez pas (prendre|choisir) ce {colour}'),
  // A side fields its list and nothing else, so there is no unit to summon.
  {
    en: '{start} instead of moving {anything} attempt to summon {anything} {end}',
    fr: '{start} à lieu de se déplacer {anything} tenter de invoquer {anything} {end}',
    means: () => ({ marks: ['no-bearing', 'out-of-play'] }),
  },
  {
    en: '{start} when mustering your army {anything} (selected as|be) your warlord {end}',
    fr: '{start} lorsque vous (rassemblez|constituez) votre armée {anything} votre seigneur de guerre {end}',
    means: () => ({ marks: ['no-bearing', 'out-of-play'] }),
  },
  // So it is with every unit of psykers.
  noBearing(
    '(when|before) manifesting or denying psychic power [with this unit] [first] select [one] model in (this|{the}) unit {colour}|if {own-party} suffers perils of the warp (it|is) suffers D3 mortal wounds as described in core rules but units within 6 {anything} last model in {anything} destroyed',
    'lorsque (vous|il) manifestez ou abjurez pouvoir psychique choisissez [d’abord] figurine de [ce] unité {colour}|si {own-party} subit périls du warp il subit D3 blessures mortelles {anything} mais unités à 6 {anything} dernière figurine [{anything}]',
  ),
  // A model is one outline, from which every distance is measured.
  noBearing(
    'distances [and ranges] (is|must be) [always] measured to and from {own-party} hull [{colour} has base]|instead of measuring (distances|distance and ranges) to and from {own-party} base measure to and from {anything}',
    'distances [et portées] (est|se) [toujours] mesurées [toujours] {anything} coque [{anything}]',
  ),
];
