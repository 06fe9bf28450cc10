/** Input beyond these sizes is refused. Each is far above real use. */
export const LIMITS = {
  /** Characters in one row, and so in one field. */
  row: 16_000_000,
  /** Bytes that one gzip file may unpack to. */
  unpacked: 64 * 2 ** 30,
  /** How many times its own size a gzip file may unpack to, once it is past `whole` bytes. */
  packing: 200,
  /** Bytes, unpacked, of a file that has to be held whole: xlsx, or gzipped Parquet. */
  whole: 256 * 2 ** 20,
} as const;

/** The bytes that a gzip file of this size may unpack to. */
export function unpackedLimit(size: number): number {
  return Math.min(LIMITS.unpacked, Math.max(LIMITS.whole, LIMITS.packing * size));
}
