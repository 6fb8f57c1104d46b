// The loops over every pixel, in AssemblyScript, for its vector instructions. `npm run pixels` makes pixels.wasm of
// them, and src/picture/packer.ts calls it.
export { deflate } from './deflate';
export { dropUnchanged, lzw } from './film';
export { band, packed, reserve, shown } from './memory';
export { choosePalette, palette } from './palette';
export { paint, readRows } from './runs';
