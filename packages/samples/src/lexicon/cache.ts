import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';

export interface CacheOptions {
  /** The folder for tokens and vectors that later runs can reuse. Without it, nothing is written. */
  readonly cache?: string;
  /** Past this size the entries that were used longest ago are removed. Default 4 GiB. */
  readonly cacheBytes?: number;
}

/** The names of entries, whole or being written. No other file in the folder is ever touched. */
const ENTRY = /^[0-9a-f]{64}\.entry/;

/** A key that changes with any of its parts. */
export function keyOf(parts: Iterable<string | Float32Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) {
    if (typeof part === 'string') hash.update(`${part.length}:${part}`, 'utf16le');
    else hash.update(part);
  }
  return hash.digest('hex');
}

/**
 * Values on disk, by key. An entry appears whole or not at all, so runs may share the folder. It only ever saves
 * time: an entry that is missing or damaged is made again, and one that cannot be written is done without.
 */
export class Cache {
  private readonly folder?: string;
  private readonly bytes: number;

  constructor({ cache, cacheBytes = 4 * 2 ** 30 }: CacheOptions = {}) {
    this.folder = cache;
    this.bytes = cacheBytes;
  }

  /** The stored value, or else the one that `make` gives. `key` is not worked out when there is no folder. */
  memo<T>(key: () => string, make: () => T): T {
    if (!this.folder) return make();
    const name = key();
    return this.read<T>(name) ?? this.write(name, make());
  }

  async memoAsync<T>(key: () => Promise<string>, make: () => Promise<T>): Promise<T> {
    if (!this.folder) return make();
    const name = await key();
    return this.read<T>(name) ?? this.write(name, await make());
  }

  private path(key: string): string {
    return join(this.folder as string, `${key}.entry`);
  }

  /** The value in the folder under a key from `keyOf`, if it is there and whole. */
  read<T>(key: string): T | undefined {
    const path = this.path(key);
    attempt(() => utimesSync(path, new Date(), new Date()));
    return attempt(() => {
      const file = readFileSync(path);
      const value = file.subarray(4);
      return file.readUInt32LE() === crc32(value) ? (deserialize(value) as T) : undefined;
    });
  }

  write<T>(key: string, value: T): T {
    const part = `${this.path(key)}.${randomUUID()}`;
    attempt(() => {
      const bytes = serialize(value);
      if (bytes.length + 4 > this.bytes) return;
      const checksum = Buffer.alloc(4);
      checksum.writeUInt32LE(crc32(bytes));
      mkdirSync(this.folder as string, { recursive: true, mode: 0o700 });
      prune(this.folder as string, this.bytes - bytes.length - 4);
      writeFileSync(part, checksum);
      writeFileSync(part, bytes, { flag: 'a' });
      renameSync(part, this.path(key));
    });
    attempt(() => rmSync(part, { force: true }));
    return value;
  }
}

/** Removes all but the entries last used that fit into `bytes`. */
function prune(folder: string, bytes: number): void {
  const entries = readdirSync(folder)
    .filter((name) => ENTRY.test(name))
    .flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, size: stats.size, used: stats.mtimeMs }] : [];
    });
  let total = 0;
  for (const { name, size } of entries.sort((a, b) => b.used - a.used)) {
    if ((total += size) > bytes) rmSync(join(folder, name), { force: true });
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
