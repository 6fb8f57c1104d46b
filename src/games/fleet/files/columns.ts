import type { Template } from '../../../files/row.ts';
import { LONG_COLUMNS, RULE_COLUMNS } from '../../rule-rows.ts';

const COLUMNS = {
  name: 'name|nom|ship|vaisseau|card|carte',
  class: 'class|classe|size|taille',
  cost: 'cost|coût|points|pts|prix',
  count: 'count|nombre|quantity|quantité|qty|qté',
  hull: 'hull|coque',
  damagedHull: 'damaged hull|hull damaged|coque endommagée',
  defence: 'defence|defense|défense|bouclier|front|avant|defence front|defense front|défense avant',
  flank: 'flank|side|flanc|defence flank|defense flank|défense flanc',
  rear: 'rear|arrière|defence rear|defense rear|défense arrière',
  weapons: 'weapons|weapon|armes|armement',
  abilities: 'abilities|ability|capacités|habiletés|special',
  damagedDefence: 'damaged defence|damaged defense|défense endommagée',
  damagedWeapons: 'damaged weapons|armes endommagées',
  damagedAbilities: 'damaged abilities|capacités endommagées',
  base: 'base|socle',
  parts: 'built from|composée de',
  ...RULE_COLUMNS,
} as const;
export type Column = keyof typeof COLUMNS;

export const TEMPLATE: Template<Column> = {
  columns: COLUMNS,
  required: ['name', 'class', 'cost', 'hull', 'defence'],
  telltale: ['hull', 'class'],
  prose: LONG_COLUMNS,
};
