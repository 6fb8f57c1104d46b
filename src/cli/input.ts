import { readFileSync, statSync } from 'node:fs';
import { requireSize, type Upload } from '../files/upload.ts';
import { Complaint } from './settings.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

export function readInput(path: string, checkSize: (bytes: number) => void = requireSize): Upload {
  try {
    checkSize(statSync(path).size);
    return { name: path, data: readFileSync(path) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new Complaint(`Cannot read ${path}: ${CAUSES[code] ?? code}.`) : error;
  }
}
