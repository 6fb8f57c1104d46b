import { Phrasebook } from '../text/phrasebook.ts';
import { type Remarks, remarksFrom } from './remarks.ts';

const en = {
  empty: 'The file is empty.',
  'too-large': 'The file is larger than {max} MB, which is the limit.',
  'too-slow': 'The file is too intricate to read in {seconds} seconds. Simplify it.',
  download: 'I could not fetch the attachment. Send it again.',
  'foreign-host': 'That attachment is not on Discord’s own servers, so I did not fetch it.',
  json: 'This JSON is broken or cut short ({cause}).',
  stranger:
    'This seems to be {what, select, picture {a picture ({type})} archive {an archive ({type}): unpack it first} document {a document ({type})} shapefile {a shapefile: convert it to GeoJSON first} binary {a binary file} typed {a file of type {type}} html {a web page: download the raw file instead} xml {XML ({type})} json {JSON of another kind} cards {a Domination cards file} pointer {a Git LFS pointer: download the file itself} table {a spreadsheet} other {plain text}}. I read Domination and Conquest .map files, GeoJSON and TopoJSON.',
};

const fr: typeof en = {
  empty: 'Le fichier est vide.',
  'too-large': 'Le fichier dépasse la limite de {max} Mo.',
  'too-slow': 'Le fichier est trop complexe pour être lu en {seconds} secondes. Simplifiez-le.',
  download: 'Je n’ai pas pu récupérer la pièce jointe. Envoyez-la de nouveau.',
  'foreign-host': 'Cette pièce jointe n’est pas sur les serveurs de Discord : je ne l’ai pas téléchargée.',
  json: 'Ce JSON est mal formé ou tronqué ({cause}).',
  stranger:
    'Il semble s’agir {what, select, picture {d’une image ({type})} archive {d’une archive ({type}) : décompressez-la d’abord} document {d’un document ({type})} shapefile {d’un shapefile : convertissez-le d’abord en GeoJSON} binary {d’un fichier binaire} typed {d’un fichier de type {type}} html {d’une page web : téléchargez plutôt le fichier brut} xml {de XML ({type})} json {de JSON d’une autre sorte} cards {d’un fichier de cartes à jouer de Domination} pointer {d’un pointeur Git LFS : téléchargez le fichier lui-même} table {d’un tableur} other {de texte ordinaire}}. Je lis les fichiers .map de Domination et de Conquest, le GeoJSON et le TopoJSON.',
};

export const files: Remarks<keyof typeof en> = remarksFrom(new Phrasebook({ en, fr }));
