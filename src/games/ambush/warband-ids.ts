// Apart from their sheets, which a browser does without.

/** In this order, the first five make a legal ambush for any number of players. */
export const WARBANDS = [
  'pilgrims',
  'butchers',
  'gutterkin',
  'lamplighters',
  'wardens',
  'mourners',
  'caravan',
  'envoys',
  'bailiffs',
] as const;
