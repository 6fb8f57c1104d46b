import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packageFile } from '../src/engine/package.ts';

/** The folder of a package that only one tool needs, and that is installed on its first use. */
export function installed(name: 'rival' | 'jazzer'): string {
  const cwd = packageFile(`bench/${name}`);
  if (!existsSync(`${cwd}/node_modules`)) execSync('npm ci --ignore-scripts --no-audit --no-fund', { cwd });
  return cwd;
}
