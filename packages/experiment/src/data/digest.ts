import { createHash, type Hash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import type { DataConfig } from '../config/data';
import { filesOf, pathsOf } from './sources';

/** A digest of the files of each key of `data`. Names and bytes count; where the files lie does not. */
export function digestFiles(data: Partial<DataConfig>): Record<string, string> {
  const buffer = Buffer.allocUnsafe(1 << 20);
  const hashes = new Map<string, Hash>();
  for (const [key, paths] of pathsOf(data)) {
    const hash = hashes.get(key) ?? createHash('sha256');
    hashes.set(key, hash);
    for (const file of filesOf(key, paths)) addFile(hash.update(`\0${basename(file)}\0`), file, buffer);
  }
  return Object.fromEntries([...hashes].map(([key, hash]) => [key, hash.digest('hex')]));
}

function addFile(hash: Hash, file: string, buffer: Buffer): void {
  const descriptor = openSync(file, 'r');
  try {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) hash.update(buffer.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
}
