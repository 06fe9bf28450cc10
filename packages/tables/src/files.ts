import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import { InputError } from './errors';

/** A file, folder or glob, or a list of them. */
export type Paths = string | readonly string[];

const EXTENSION = /(\.(csv|tsv|tab|txt|json|jsonl|ndjson|parquet|xlsx|xls))?(\.gz)?$/i;
/** What lies beside data in a folder, and is no table. */
const CLUTTER = /^(readme|licen[cs]e|thumbs\.db|desktop\.ini|~\$|_SUCCESS)|\.(md|pdf|png|jpe?g|py|ipynb|ya?ml|log)$/i;

/** A file's name without its folder and without the extensions of tables: `7203.T` for `7203.T.csv.gz`. */
export function stemOf(file: string): string {
  return basename(file).replace(EXTENSION, '').normalize('NFC');
}

function walk(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.name.startsWith('.') || entry.name === '__MACOSX') return [];
    const path = join(folder, entry.name);
    const isFolder = entry.isSymbolicLink() ? statSync(path).isDirectory() : entry.isDirectory();
    return isFolder ? walk(path) : [path];
  });
}

/** The folders that exist are taken as they are spelt, so that brackets in their names are no pattern. */
function matches(pattern: string): string[] {
  const parts = resolve(pattern).split(sep);
  let known = parts.length - 1;
  const folder = (): string => parts.slice(0, known).join(sep) + sep;
  while (known > 1 && !statSync(folder(), { throwIfNoEntry: false })) known--;
  const rest = parts.slice(known).join('/');
  if (!isDynamicPattern(rest)) return [];
  const found = globSync(rest, { cwd: folder(), absolute: true, onlyFiles: false, expandDirectories: false });
  return found.flatMap((path) => (path.endsWith('/') ? walk(path) : [resolve(path)]));
}

/** The files that `paths` name, sorted and each once, and the files in its folders that are plainly not tables. */
export function listFiles(paths: Paths): { files: string[]; clutter: string[] } {
  const files = new Set<string>();
  const clutter = new Set<string>();
  for (const path of [paths].flat()) {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (stats && !stats.isDirectory()) {
        files.add(resolve(path));
        continue;
      }
      const found = stats ? walk(resolve(path)) : matches(path);
      if (found.length === 0) {
        const cause = stats ? 'the folder is empty' : 'there is no such file or folder';
        throw new InputError(`${path}: ${cause}. Check the path; in a config it is relative to the config's folder.`);
      }
      for (const file of found) (CLUTTER.test(basename(file)) ? clutter : files).add(file);
    } catch (error) {
      throw unreadable(path, error);
    }
  }
  return { files: [...files].sort(), clutter: [...clutter].sort() };
}

/** The system's or a library's complaint about a file, as the user's to mend. */
export function unreadable(file: string, error: unknown, fix = 'Check the path and its permissions.'): InputError {
  if (error instanceof InputError) return error;
  return new InputError(`${file} cannot be read (${(error as Error).message}). ${fix}`, { cause: error });
}
