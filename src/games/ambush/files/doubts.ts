// What a warband's reader had to guess, in words for its owner.
import { remarksFrom } from '../../../files/remarks.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';

const en = {
  'plain-weapon':
    '{name}: I do not know “{item}” and the file gives it no profile, so I take it as a plain hand weapon.',
  'played-as': '{name}: “{item}” is played as our “{ours}”.',
  'other-figures': '{name}: the file gives “{item}” a strength of {text}, and it is played with that of our “{ours}”.',
  'weapon-figure': '{name}: I cannot read “{text}” in the profile of “{item}”, so it has its user’s strength.',
  'lance-afoot':
    '{name}: “{item}” is the cavalry weapon, and with no mount it is not modelled: he fights with his other weapons. If it is a spear, write “spear”.',
  uneven: '{name}: the file lists {total} of “{item}”, and I give {each} to each model.',
  beast: '{name} has no equipment, so I take it for a beast that fights with its claws.',
  command: '{name}: the file lets friends use its Ld within {printed}″, and I play {range}″.',
  figure: '{name}: I take {value} for “{text}” as its {stat}.',
};

const fr: typeof en = {
  'plain-weapon':
    '{name} : je ne connais pas « {item} » et le fichier ne lui donne pas de profil : j’en fais une simple arme de corps à corps.',
  'played-as': '{name} : « {item} » se joue comme notre « {ours} ».',
  'other-figures':
    '{name} : le fichier donne à « {item} » une force de {text}, et c’est celle de notre « {ours} » qui est jouée.',
  'weapon-figure':
    '{name} : je ne sais pas lire « {text} » dans le profil de « {item} », qui a donc la force de son porteur.',
  'lance-afoot':
    '{name} : « {item} » est la lance de cavalerie, qui ne sert pas sans monture : il combat avec ses autres armes. Pour une lance de fantassin, écrivez « spear ».',
  uneven: '{name} : le fichier compte {total} fois « {item} », et j’en donne {each} à chaque figurine.',
  beast: '{name} n’a aucun équipement : j’en fais une bête qui combat avec ses griffes.',
  command: '{name} : le fichier prête son Cd aux amis à {printed}″, et je joue {range}″.',
  figure: '{name} : je prends {value} pour « {text} » comme valeur de {stat}.',
};

export const bandWords = remarksFrom(new Phrasebook({ en, fr }));
