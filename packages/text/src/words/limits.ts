/** A mistake in the user's files or settings. Its message names the place, the cause and the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** A vector file beyond these sizes is refused. Each is far above real use. */
export const LIMITS = {
  /** Numbers in one vector. */
  dim: 10_000,
  /** Bytes in one word and its vector. */
  record: 2 ** 20,
  /** Numbers in all the vectors that are kept. */
  numbers: 2 ** 30,
  /** Bytes in the file, unpacked. */
  unpacked: 64 * 2 ** 30,
  /** How many times its own size a gzip file may unpack to, once it is past 64 MiB. */
  packing: 200,
} as const;
