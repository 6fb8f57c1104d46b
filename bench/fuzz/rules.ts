// A special rule's name, on the first line, and its text. The first byte says what bears it.
import { must } from '../../src/engine/lists.ts';
import { samples } from './samples.ts';
import type { Target } from './target.ts';
import { checkUpload } from './uploads.ts';

const PLAYED_ONE_IN = 200;
/** Of other people's thousands. */
const TEXT_ONE_IN = 6;

const ARMY = `unit,count,M,WS,BS,S,T,W,A,Ld,Sv,weapons,keywords,rule of,rule,rule text
Pikes,5,6,3+,4+,3,3,1,1,6,5+,"Gun (24, Assault 2, 4, -1, 1); Pike (Melee, +1, 0, 1)",infantry; psyker; Fen`;
const WARBAND = `name,type,count,M,WS,BS,S,T,W,I,A,Ld,equipment,rule of,rule,rule text
Reeve,leader,1,4,3,3,3,3,1,3,1,7,axe; bow`;
const FLEET = `name,class,cost,hull,defence,weapons,rule of,rule,rule text
Heron,II,10,7/6,16,laser +3/2`;
const BEARERS = [
  `${ARMY},`,
  `${ARMY},Gun`,
  `${ARMY},Pike`,
  `${ARMY},models`,
  `${ARMY},army`,
  `${WARBAND},`,
  `${FLEET},`,
];

const OURS = [
  'Ward\nThis model has a 5+ invulnerable save.',
  'Fen Luck\nFriendly FEN units within 6" of this model can re-roll hit rolls of 1 in the Shooting phase.',
  'Barbs\nEach time you roll a wound roll of 6+ for this weapon, the target suffers D3 mortal wounds in addition.',
  'Second Wind\nOnce per game, at the start of your turn, roll a D6. On a 4+ this model regains 1 lost wound.',
  'Égide\nCette figurine a une sauvegarde invulnérable de 4+.',
  'Œil sûr\nRelancez les jets de touche de 1 de cette unité si elle n’a pas bougé.',
  'Élan\nAjoutez 1 aux jets de charge des unités amies à 6" ou moins de cette figurine.',
];

function cell(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

export const target: Target = {
  seeds() {
    const rows = samples(/rule-texts\.tsv$/).flatMap((file) => file.toString().split('\n'));
    const theirs = rows.filter((_, at) => at % TEXT_ONE_IN === 1).map((row) => row.split('\t'));
    return [
      ...OURS.flatMap((rule) => BEARERS.map((_, at) => String.fromCharCode(at) + rule)),
      ...theirs.map(([, kind, name, text]) => `${kind === 'ability' ? '\x00' : '\x01'}${name}\n${text}`),
    ].map((seed) => Buffer.from(seed));
  },
  run(input) {
    const bearer = must(BEARERS[(input[0] ?? 0) % BEARERS.length], 'bearer');
    const [name = '', ...lines] = input.subarray(1).toString().replaceAll('\0', '').split('\n');
    const sheet = [bearer, cell(name), cell(lines.join('\n'))].join(',');
    return checkUpload({ name: 'fuzzed', data: Buffer.from(sheet) }, PLAYED_ONE_IN);
  },
};
