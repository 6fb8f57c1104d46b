import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// The package names itself, because sources and their build sit at different depths.
const ROOT = dirname(createRequire(import.meta.url).resolve('arbitre/package.json'));

/** A file shipped with Arbitre, wherever it is installed and whatever the working directory. */
export function packageFile(path: string): string {
  return join(ROOT, path);
}
