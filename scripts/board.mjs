// Bundles the live board's page: one script for each game, so that a player loads no other.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const PAGE = './src/web/page';
/** 10 saves a sixteenth, and takes eight times as long as 9: it is kept for a bundle's first file. */
const brotli = (quality) => ({ params: { [constants.BROTLI_PARAM_QUALITY]: quality } });

function entryOf(root, game) {
  const folder = `./src/games/${game}`;
  const kit = existsSync(join(root, folder, 'board/index.ts'))
    ? `import { kit } from '${folder}/board/index.ts';`
    : `import * as game from '${folder}/index.ts';
       import { pictureKit } from '${PAGE}/picture-kit.ts';
       const kit = pictureKit(game);`;
  return { contents: `import { start } from '${PAGE}/main.tsx';\n${kit}\nstart(kit);`, resolveDir: root };
}

function loadedAtOnce({ outputs }) {
  const needed = new Set([Object.keys(outputs).find((path) => /<stdin>|style\.css/.test(outputs[path].entryPoint))]);
  for (const path of needed)
    for (const { path: next, kind } of outputs[path].imports) if (kind !== 'dynamic-import') needed.add(next);
  return [...needed].map((path) => basename(path));
}

/** Returns the name of the bundle's first file, and those that it loads at once. */
async function bundle(root, options) {
  const outdir = join(root, 'dist/board');
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    outdir,
    bundle: true,
    minify: true,
    charset: 'utf8',
    target: ['es2023', 'safari16'],
    chunkNames: '[name]-[hash]',
    metafile: true,
    write: false,
    ...options,
  });
  const needed = loadedAtOnce(metafile);
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    writeFileSync(path, contents);
    writeFileSync(`${path}.gz`, gzipSync(contents, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(contents, brotli(basename(path) === needed[0] ? 10 : 9)));
  }
  return needed;
}

export async function buildBoard(folder = '.') {
  const root = resolve(folder);
  const [style, ...fonts] = await bundle(root, {
    entryPoints: [`${PAGE}/style.css`],
    entryNames: '[name]-[hash]',
    loader: { '.ttf': 'file' },
  });
  const games = {};
  for (const game of readdirSync(join(root, 'src/games'))) {
    if (!existsSync(join(root, 'src/games', game, 'index.ts'))) continue;
    const [script, ...chunks] = await bundle(root, {
      stdin: entryOf(root, game),
      entryNames: `${game}-[hash]`,
      format: 'esm',
      splitting: true,
      // Those of a game's file readers, which a page never loads.
      external: ['node:*'],
    });
    games[game] = { script, preload: [...chunks, ...fonts.filter((font) => font.startsWith('Barlow'))] };
  }
  writeFileSync(join(root, 'dist/board/manifest.json'), JSON.stringify({ style, games }));
}
