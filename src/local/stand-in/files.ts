import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Where uploads are kept, by id. A Map will do. */
export interface Files {
  get(id: string): Buffer | undefined;
  set(id: string, data: Buffer): void;
  delete(id: string): void;
}

export function filesIn(folder: string): Files {
  mkdirSync(folder, { recursive: true });
  return {
    get: (id) => (/^\w+$/.test(id) && existsSync(join(folder, id)) ? readFileSync(join(folder, id)) : undefined),
    set: (id, data) => writeFileSync(join(folder, id), data),
    delete: (id) => rmSync(join(folder, id), { force: true }),
  };
}
