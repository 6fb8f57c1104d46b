// Installs, generates and builds whatever is missing or out of date, so that a fresh clone needs no other step.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SCHEMA, schemaFor } from './schema.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const STAMPS = 'node_modules/.arbitre';

function run(command, args, env = {}) {
  // Prisma's generator wants an engine that it never runs: any file stops it from downloading one.
  const offline = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' };
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    env: { ...process.env, ...offline, ...env },
    shell: command === 'npm' && process.platform === 'win32',
    encoding: 'utf8',
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  process.exit(1);
}

function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const path of paths.filter(existsSync)) {
    const inside = statSync(path).isDirectory() ? readdirSync(path, { recursive: true }).sort() : [''];
    for (const file of inside.map((name) => join(path, name))) {
      if (!file.includes('node_modules') && statSync(file).isFile()) hash.update(file).update(readFileSync(file));
    }
  }
  return hash.digest('hex');
}

async function step(name, inputs, output, work) {
  const stamp = join(STAMPS, name);
  const print = fingerprint(inputs);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === print) return;
  await work();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, print);
}

await step('packages', ['package-lock.json'], 'node_modules/typescript', () => {
  // As `prepare`, this script runs at the end of an install, which must not start another.
  if (process.env.npm_lifecycle_event === 'prepare') return;
  console.error('Installing packages (about a minute, once)…');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
});

await step('client', [SCHEMA, 'package-lock.json'], 'src/store/generated/postgresql', () => {
  const derived = 'prisma/.postgresql.prisma';
  rmSync('src/store/generated', { recursive: true, force: true });
  writeFileSync(derived, schemaFor('postgresql', readFileSync(SCHEMA, 'utf8')));
  for (const schema of [SCHEMA, derived])
    run(process.execPath, ['node_modules/prisma/build/index.js', 'generate', '--schema', schema]);
  rmSync(derived);
});

const SOURCES = ['src', 'commands', 'bench', 'tsconfig.json', 'package-lock.json'];

await step('build', SOURCES, 'dist/page', async () => {
  console.error('Building…');
  rmSync('dist', { recursive: true, force: true });
  run(process.execPath, ['node_modules/typescript/bin/tsc']);
  const { build } = await import('esbuild');
  // Node loads a few large files much faster than hundreds of small ones.
  await build({
    entryPoints: ['src/cli/main.ts'],
    outdir: 'dist/src/cli',
    bundle: true,
    splitting: true,
    sourcemap: true,
    platform: 'node',
    format: 'esm',
    packages: 'external',
    target: 'node20.19',
    // The boards are parsed faster as JSON than as code.
    loader: { '.json': 'copy' },
  });
  chmodSync('dist/src/cli/main.js', 0o755);
  const entryPoints = ['main.tsx', 'style.css', 'index.html'].map((file) => `src/local/page/${file}`);
  await build({ entryPoints, outdir: 'dist/page', bundle: true, minify: true, loader: { '.html': 'copy' } });
  await (await import('./board.mjs')).buildBoard();
});
