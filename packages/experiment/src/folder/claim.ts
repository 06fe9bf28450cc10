import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, rmdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '@openbell/market';
import { PART } from './atomic';
import { isLock, lockFolder } from './lock';

/** Where folders go that are given no place. */
export const RUNS = 'runs';

export interface Claim {
  /** The file that marks a folder as earlier work of the same kind. */
  readonly marker?: string;
  /** Whether earlier work is to go on. Otherwise the folder must be new or empty. */
  readonly resume?: boolean;
}

/** Does `work` in a folder that nobody else is using, and that holds nothing that the work could overwrite. */
export async function withFolder<T>(folder: string, claim: Claim, work: () => Promise<T>): Promise<T> {
  if (existsSync(folder) && !(await stat(folder)).isDirectory()) {
    throw new InputError(`${folder} is a file. Give a new folder as --out.`);
  }
  const created = await mkdir(folder, { recursive: true });
  const release = await lockFolder(folder);
  try {
    await prepare(folder, claim);
    return await work();
  } finally {
    await release();
    // Work that was refused before it wrote anything leaves no folder. Only an empty one can be removed.
    if (created) await rmdir(folder).catch(() => undefined);
  }
}

async function prepare(folder: string, { marker, resume }: Claim): Promise<void> {
  const names = (await readdir(folder)).filter((name) => !isLock(name) && name !== '.DS_Store');
  const marked = names.some((name) => name === marker);
  if (marked && !resume) {
    throw new InputError(`${folder} already holds a run. Choose another --out, or add --resume to go on with it.`);
  }
  const leftovers = names.filter((name) => name.endsWith(PART) && (marked || name.startsWith(`${marker}.`)));
  if (!marked && names.length > leftovers.length) {
    throw new InputError(`${folder} is not empty, and nothing in it will be overwritten. Choose another --out.`);
  }
  await Promise.all(leftovers.map((name) => rm(join(folder, name), { recursive: true, force: true })));
}

const STAMP = /^-\d{8}-\d{6}(-\d+)?$/;

/** Makes `runs/<name>-<UTC date and time>`, or with a number after it if another run has just taken that. */
export async function newFolder(name: string): Promise<string> {
  await mkdir(RUNS, { recursive: true });
  const stamp = new Date().toISOString().slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  for (let copy = 1; ; copy++) {
    const folder = resolve(RUNS, `${name}-${stamp}${copy > 1 ? `-${copy}` : ''}`);
    try {
      await mkdir(folder);
      return folder;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

/** The newest folder that `newFolder` made for `name`. */
export async function latestFolder(name: string): Promise<string | undefined> {
  const names = existsSync(RUNS) ? await readdir(RUNS) : [];
  const own = names.filter((other) => other.startsWith(name) && STAMP.test(other.slice(name.length)));
  const latest = own.sort().at(-1);
  return latest && resolve(RUNS, latest);
}
