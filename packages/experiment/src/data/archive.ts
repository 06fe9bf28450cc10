import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { InputError } from '@openbell/market';
import { unpackedLimit } from '@openbell/tables';
import { writeFolder } from '../folder/atomic';
import { dataCacheFolder } from './cache-folder';

/**
 * StockNet is 25,000 small files, so it is often kept packed. If `path` does not exist, and the folder where it would
 * begin holds `<that folder's name>.tar.gz`, this is its place in a copy unpacked into the cache. Otherwise it is `path`.
 */
export async function unpacked(path: string): Promise<string> {
  let folder = path;
  while (!existsSync(folder)) folder = dirname(folder);
  const archive = join(folder, `${folder.split(sep).at(-1)}.tar.gz`);
  if (folder === path || !existsSync(archive)) return path;

  const { size, mtimeMs, ino } = await stat(archive);
  const copy = join(
    dataCacheFolder(),
    'unpacked',
    createHash('sha256').update(`${ino} ${size} ${mtimeMs}`).digest('hex'),
  );
  if (!existsSync(copy)) await unpack(archive, size, copy);
  const inside = relative(folder, path);
  return (await readdir(copy)).includes(inside.split(sep)[0]) ? join(copy, inside) : path;
}

async function unpack(archive: string, size: number, copy: string): Promise<void> {
  const { extract } = await import('tar');
  let room = unpackedLimit(size);
  const filter = (_: string, entry: { size: number; type?: string }): boolean => {
    if ((room -= entry.size) < 0) throw new Error('it unpacks to far more than data would');
    return entry.type === 'File';
  };
  try {
    await mkdir(dirname(copy), { recursive: true });
    await writeFolder(copy, async (cwd) => extract({ file: archive, cwd, filter, strict: true, sync: true }));
  } catch (error) {
    // Another process may have finished the same copy first.
    if (existsSync(copy)) return;
    throw new InputError(
      `${archive} could not be unpacked (${(error as Error).message}). ` +
        `Unpack it yourself: tar -xzf ${archive} -C ${dirname(archive)}`,
    );
  }
}
