import { type Remarks, remarksFrom } from '../../../files/remarks.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';

const en = {
  'too-few': 'A map needs at least {min} territories, and this has {count}.',
  tangled: 'The outlines of this map lie over each other too much for me to find their borders.',
  'no-section': 'This map has no [{section}] section. It may have been cut short.',
  'no-borders': 'No territory of this map has a neighbour. It may have been cut short.',
  'cut-in-line': 'This map is cut short: its last line breaks off. Send the whole file.',
  'may-be-cut': 'This map may be cut short: its last line, that of {name}, does not list {other} in return.',
  'cut-territories':
    'This map is cut short: it ends before it defines {count, plural, one {the neighbour “{name}”} other {# neighbours, such as “{name}”}}. Send the whole file, or take out the names that are not territories.',
  'cut-borders':
    'This map is cut short: it ends before the borders of {count, plural, one {{name}} other {# countries, from {name} on}}. Send the whole file. A country with no way out needs a line with its number alone.',
  covered:
    '{count, plural, one {# shape lies wholly under others, and is} other {# shapes lie wholly under others, and are}} left out, such as {name}.',
  unnamed:
    '{count, plural, one {# shape has no name, and is} other {# shapes have no name, and are}} left out as decoration. A title or an id makes a shape a territory.',
  backdrop: '“{name}” lies behind the whole map, and is left out as its background.',
  'bad-path': 'I cannot read the outline of {name} ({cause}).',
  'svg-empty': 'This SVG has no closed shapes. Each territory must be a path or a polygon, not part of a picture.',
  'kml-link': 'This KML only links to another file, which I do not fetch. Send that file itself.',
  'bad-shapefile': '“{name}” is damaged or cut short.',
  'no-table': 'The archive has no “{name}”, which holds the shapes’ names.',
  'one-of-several': 'The archive holds {count} maps, and I read “{name}”. To have another, zip it alone.',
  'picture-missing': 'The archive has no GIF or PNG named “{name}”, the map’s index picture, so I drew my own shapes.',
  'bad-continent': 'I cannot read “{text}” as a continent: it takes a name, then a bonus.',
  'bad-country': 'I cannot read “{text}” as a country: it takes a number, a name, a continent’s number, then x and y.',
  'bad-territory': 'I cannot read “{text}” as a territory: it takes a name, x, y, a continent, then neighbours.',
  'bad-border': '“{text}” is not a country of this map, so it is left out.',
  'same-number': 'Country number {number} is used twice.',
  'same-name': '“{name}” is defined again; its neighbours are added to the first.',
  'unknown-neighbour':
    '{name} has an unknown neighbour, “{text}”, which is left out.{suggestion, select, none {} other { Did you mean “{suggestion}”?}}',
  'unknown-continent':
    '{name} is in an unknown continent, “{text}”, and so in none.{suggestion, select, none {} other { Did you mean “{suggestion}”?}}',
  'empty-continent': 'The continent {name} has no territory.',
  'dead-end': '{name} can be entered, but has no way out.',
  'one-way': '{count, plural, one {# border runs} other {# borders run}} one way only, such as from {from} to {to}.',
  'cut-off': '{count, plural, one {# territory is} other {# territories are}} cut off from the rest, such as {name}.',
  'sea-lanes':
    '{count, plural, one {# sea lane joins} other {# sea lanes join}} the islands to the rest. The lobby can isolate them instead.',
  'no-shape':
    '{count, plural, one {# feature has no outline, and is} other {# features have no outline, and are}} left out, such as {name}.',
  specks: 'The shapes are mere specks on the whole map. Look for a stray point, far from all the others.',
  'no-shapes': 'This map has neither outlines nor points.',
  'bad-shape': 'The coordinates of {name} are not pairs of numbers.',
  'bad-topology': 'This TopoJSON is broken: its shapes name arcs that it does not hold.',
  'no-names': 'I found no names among the properties, so the territories are numbered.',
  'picture-type': 'The index picture must be a GIF or a PNG: the one on the map’s “map” line.',
  'picture-depth': 'The index picture has 16 bits for each colour. Save it with 8.',
  'picture-broken': 'The index picture is damaged or cut short.',
  'picture-unfit':
    'The picture does not give each country its shape, so I drew my own. Send the one on the map’s “map” line, not its background.',
  'picture-unused': 'Only a Domination map has an index picture, so the picture is not used.',
};

const fr: typeof en = {
  'too-few': 'Il faut au moins {min} territoires, et cette carte en a {count}.',
  tangled: 'Les contours de cette carte se recouvrent trop pour que j’en trouve les frontières.',
  'no-section': 'Cette carte n’a pas de section [{section}]. Elle est peut-être tronquée.',
  'no-borders': 'Aucun territoire de cette carte n’a de voisin. Elle est peut-être tronquée.',
  'cut-in-line': 'Cette carte est tronquée : sa dernière ligne s’interrompt. Envoyez le fichier entier.',
  'may-be-cut':
    'Cette carte est peut-être tronquée : sa dernière ligne, celle de {name}, ne cite pas {other} en retour.',
  'cut-territories':
    'Cette carte est tronquée : elle s’arrête avant de définir {count, plural, one {le voisin « {name} »} other {# voisins, par exemple « {name} »}}. Envoyez le fichier entier, ou retirez les noms qui ne sont pas des territoires.',
  'cut-borders':
    'Cette carte est tronquée : elle s’arrête avant les frontières de {count, plural, one {{name}} other {# pays, à partir de {name}}}. Envoyez le fichier entier. Un pays sans issue doit avoir une ligne avec son seul numéro.',
  covered:
    '{count, plural, one {# forme entièrement recouverte par d’autres est écartée} other {# formes entièrement recouvertes par d’autres sont écartées}}, par exemple {name}.',
  unnamed:
    '{count, plural, one {# forme sans nom est écartée} other {# formes sans nom sont écartées}} comme décor. Un titre ou un id fait d’une forme un territoire.',
  backdrop: '« {name} » s’étend sous toute la carte : c’est son fond, que je ne retiens pas.',
  'bad-path': 'Je ne peux pas lire le contour de {name} ({cause}).',
  'svg-empty':
    'Ce SVG n’a aucune forme fermée. Chaque territoire doit être un tracé ou un polygone, et non une partie d’image.',
  'kml-link': 'Ce KML ne fait que renvoyer à un autre fichier, que je ne télécharge pas. Envoyez ce fichier-là.',
  'bad-shapefile': '« {name} » est abîmé ou tronqué.',
  'no-table': 'Il manque dans l’archive « {name} », qui contient les noms des formes.',
  'one-of-several':
    'L’archive contient {count} cartes, et j’ai lu « {name} ». Pour en avoir une autre, envoyez-la seule.',
  'picture-missing':
    'L’archive n’a pas de GIF ni de PNG nommé « {name} », l’image d’index de la carte : j’ai donc dessiné les formes.',
  'bad-continent': 'Je ne peux pas lire « {text} » comme un continent : il faut un nom, puis un bonus.',
  'bad-country':
    'Je ne peux pas lire « {text} » comme un pays : il faut un numéro, un nom, un numéro de continent, puis x et y.',
  'bad-territory':
    'Je ne peux pas lire « {text} » comme un territoire : il faut un nom, x, y, un continent, puis les voisins.',
  'bad-border': '« {text} » n’est pas un pays de cette carte, et n’est pas retenu.',
  'same-number': 'Le numéro de pays {number} sert deux fois.',
  'same-name': '« {name} » est défini de nouveau ; ses voisins s’ajoutent au premier.',
  'unknown-neighbour':
    '{name} a un voisin inconnu, « {text} », qui n’est pas retenu.{suggestion, select, none {} other { Vouliez-vous dire « {suggestion} » ?}}',
  'unknown-continent':
    '{name} est dans un continent inconnu, « {text} », donc dans aucun.{suggestion, select, none {} other { Vouliez-vous dire « {suggestion} » ?}}',
  'empty-continent': 'Le continent {name} n’a aucun territoire.',
  'dead-end': 'On peut entrer dans {name}, mais pas en sortir.',
  'one-way':
    '{count, plural, one {# frontière est} other {# frontières sont}} à sens unique, par exemple de {from} vers {to}.',
  'cut-off':
    '{count, plural, one {# territoire est coupé} other {# territoires sont coupés}} du reste, par exemple {name}.',
  'sea-lanes':
    '{count, plural, one {# liaison maritime relie} other {# liaisons maritimes relient}} les îles au reste. Un réglage permet de les isoler.',
  'no-shape':
    '{count, plural, one {# élément sans contour est écarté} other {# éléments sans contour sont écartés}}, par exemple {name}.',
  specks: 'Les formes sont minuscules sur la carte entière. Cherchez un point égaré, loin de tous les autres.',
  'no-shapes': 'Cette carte n’a ni contours ni points.',
  'bad-shape': 'Les coordonnées de {name} ne sont pas des paires de nombres.',
  'bad-topology': 'Ce TopoJSON est mal formé : ses formes citent des arcs qu’il ne contient pas.',
  'no-names': 'Je n’ai pas trouvé de noms dans les propriétés : les territoires sont numérotés.',
  'picture-type': 'L’image d’index doit être un GIF ou un PNG : celle de la ligne « map » de la carte.',
  'picture-depth': 'L’image d’index a 16 bits par couleur. Enregistrez-la avec 8.',
  'picture-broken': 'L’image d’index est endommagée ou tronquée.',
  'picture-unfit':
    'L’image ne donne pas sa forme à chaque pays, et je les ai donc dessinés. Envoyez celle de la ligne « map » de la carte, et non son fond.',
  'picture-unused': 'Seule une carte de Domination a une image d’index : l’image ne sert pas.',
};

export const maps: Remarks<keyof typeof en> = remarksFrom(new Phrasebook({ en, fr }));
