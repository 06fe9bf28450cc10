import { readFile } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { Snapshot } from '@openbell/samples';
import { writeWhole } from './atomic';

// A snapshot is a safetensors file: the header's length in 8 bytes, a JSON header, then the arrays' bytes.
// The header's metadata holds the snapshot's JSON and a checksum of everything.

const LENGTH_BYTES = 8;

interface Entry {
  dtype: 'F32';
  shape: [number];
  data_offsets: [number, number];
}

const bytesOf = (array: Float32Array): Uint8Array => new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

function checksum(meta: string, arrays: Snapshot['arrays']): string {
  let sum = crc32(meta);
  for (const [name, array] of Object.entries(arrays)) {
    sum = crc32(`${name}:${array.length}`, sum);
    // zlib starts afresh when it is given no bytes at all.
    if (array.length > 0) sum = crc32(bytesOf(array), sum);
  }
  return sum.toString(16);
}

export function writeSnapshot(path: string, { meta, arrays }: Snapshot): Promise<void> {
  const entries: Record<string, Entry> = {};
  let offset = 0;
  for (const [name, array] of Object.entries(arrays)) {
    entries[name] = { dtype: 'F32', shape: [array.length], data_offsets: [offset, offset + array.byteLength] };
    offset += array.byteLength;
  }
  const json = JSON.stringify(meta ?? null);
  const text = JSON.stringify({ __metadata__: { meta: json, crc32: checksum(json, arrays) }, ...entries });
  // Spaces align the arrays, so that they can be read where they lie.
  const header = Buffer.from(text + ' '.repeat(-Buffer.byteLength(text) & (LENGTH_BYTES - 1)));
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeBigUInt64LE(BigInt(header.length));
  return writeWhole(path, [length, header, ...Object.values(arrays).map(bytesOf)]);
}

/** The snapshot in a file, or `undefined` if the file is cut short or has changed since it was written. */
export async function readSnapshot(path: string): Promise<Snapshot | undefined> {
  const file = await readFile(path);
  try {
    const start = LENGTH_BYTES + Number(file.readBigUInt64LE());
    const { __metadata__: stored, ...entries } = JSON.parse(file.toString('utf8', LENGTH_BYTES, start));
    const arrays: Record<string, Float32Array> = {};
    for (const [name, entry] of Object.entries<Entry>(entries)) {
      const [from, to] = entry.data_offsets;
      arrays[name] = new Float32Array(file.buffer, file.byteOffset + start + from, (to - from) / 4);
    }
    return checksum(stored.meta, arrays) === stored.crc32 ? { meta: JSON.parse(stored.meta), arrays } : undefined;
  } catch {
    return undefined;
  }
}
