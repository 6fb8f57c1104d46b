// What an army's reader had to guess, in words for its owner.
import { type Remark, remarksFrom } from '../../../files/remarks.ts';
import { Phrasebook, type Values } from '../../../text/phrasebook.ts';

const en = {
  ninth: 'This is a 9th edition list. It is played by our 8th edition core rules.',
  'other-edition':
    'This roster is for {edition, select, older {the 7th edition or an earlier one} other {the {edition}th edition}} of Warhammer 40,000. I read the 8th and 9th editions.',
  'no-profile': '“{name}” has no profile in the file, so it is left out.',
  'no-models': '“{name}” has no model in this roster. Give it at least one, or take the unit out.',
  'points-differ': 'The file gives {stated} points, and its units come to {counted}.',
  'already-total': '{name}: I take the {count} of “{entry}” as the total, and do not multiply it.',
  'borrowed-profile': '{name}: no profile is named after “{entry}”, so I gave it that of “{profile}”.',
  'unused-profile': '{name}: no model uses the profile “{profile}”.',
  'replaced-profile': '{name}: I take “{entry}” as wargear that gives the profile “{profile}”, not as a model.',
  'taken-as-wargear': '{name}: “{entry}” is marked as a model but has no profile, so I take it as wargear.',
  'single-model': '{name}: the file does not list its models, so I count {count}.',
  'given-to-all': '{name}: “{entry}” is listed once, and I give it to all {count} models.',
  'given-to-some': '{name}: the file does not say who has “{entry}”, so I give it to {count} × {model}.',
  dealt: '{name}: the file does not say which “{model}” has what, so I shared out the wargear.',
  'empty-entry': '{name}: “{entry}” costs points but has no profile or rule, so it changes nothing.',
  'bare-weapon': '{name}: one entry “{entry}” has no profile, so its models do not get that weapon.',
  figure: '{name}: I cannot read “{text}” as the {stat} of “{entry}”, so I take {value}.',
  'rolled-move': '{name}: “{entry}” moves {text}, which I take as {value}.',
  'least-range': '{name}: “{entry}” has a range of {text}, and I keep only the longest.',
  'partial-power': '{name}: the power “{entry}” is played without “{text}”.',
  unbought: '{name}: no model is listed with “{entry}”, so its rule is not played.',
  denied: '{name}: I take its own rules to deny it those of “{entry}”.',
  unarmed: 'No model has a weapon. They go in the column “weapons”.',
  'no-track': '{name}: “{entry}” has a damage track that I cannot read.',
  'no-type':
    '{name}: no keyword gives its type, so I take it as {isInfantry, select, true {infantry} other {neither infantry nor a vehicle}}.',
};

const fr: typeof en = {
  ninth: 'C’est une liste de la 9e édition. Elle se joue avec nos règles de base, celles de la 8e.',
  'other-edition':
    'Cette liste est pour {edition, select, older {la 7e édition ou une édition antérieure} other {la {edition}e édition}} de Warhammer 40,000. Je lis les 8e et 9e éditions.',
  'no-profile': '« {name} » n’a pas de profil dans le fichier, et n’est pas retenu.',
  'no-models': '« {name} » n’a aucune figurine dans cette liste. Donnez-lui-en au moins une, ou retirez l’unité.',
  'points-differ': 'Le fichier annonce {stated} points, et ses unités en font {counted}.',
  'already-total': '{name} : je prends le nombre {count} de « {entry} » pour le total, sans le multiplier.',
  'borrowed-profile': '{name} : aucun profil ne porte le nom de « {entry} », qui reçoit celui de « {profile} ».',
  'unused-profile': '{name} : aucune figurine n’utilise le profil « {profile} ».',
  'replaced-profile':
    '{name} : je prends « {entry} » pour un équipement qui donne le profil « {profile} », et non pour une figurine.',
  'taken-as-wargear': '{name} : « {entry} » est noté comme figurine mais n’a pas de profil : j’en fais un équipement.',
  'single-model': '{name} : le fichier ne détaille pas ses figurines, et j’en compte {count}.',
  'given-to-all': '{name} : « {entry} » figure une seule fois, et je le donne aux {count} figurines.',
  'given-to-some': '{name} : le fichier ne dit pas qui a « {entry} », et je le donne à {count} × {model}.',
  dealt: '{name} : le fichier ne dit pas quel « {model} » a quoi, et j’ai réparti l’équipement.',
  'empty-entry': '{name} : « {entry} » coûte des points mais n’a ni profil ni règle, et ne change donc rien.',
  'bare-weapon': '{name} : une entrée « {entry} » n’a pas de profil, et ses figurines n’ont donc pas cette arme.',
  figure: '{name} : je ne sais pas lire « {text} » comme {stat} de « {entry} », et je prends {value}.',
  'rolled-move': '{name} : « {entry} » se déplace de {text}, et je prends {value}.',
  'least-range': '{name} : « {entry} » a une portée de {text}, et je ne garde que la plus longue.',
  'partial-power': '{name} : le pouvoir « {entry} » est joué sans « {text} ».',
  unbought: '{name} : aucune figurine n’a « {entry} » dans la liste, et sa règle n’est donc pas jouée.',
  denied: '{name} : je comprends que ses propres règles la privent de celles de « {entry} ».',
  unarmed: 'Aucune figurine n’a d’arme. Elles se notent dans la colonne « armes ».',
  'no-track': '{name} : « {entry} » a un tableau de dégâts que je ne sais pas lire.',
  'no-type':
    '{name} : aucun mot-clé ne donne son type, et j’en fais {isInfantry, select, true {de l’infanterie} other {une unité qui n’est ni infanterie ni véhicule}}.',
};

type Key = keyof typeof en;

export const armyWords = remarksFrom(new Phrasebook({ en, fr }));

/** Records a guess about one unit. */
export type Doubt = (key: Key, values?: Values) => void;

export function doubtsAbout(name: string, unit: number, warnings: Remark[]): Doubt {
  const said = new Set<string>();
  return (key, values) => {
    const remark = armyWords.remark(key, { name, ...values });
    if (!said.has(remark.text.en)) warnings.push({ ...remark, unit });
    said.add(remark.text.en);
  };
}
