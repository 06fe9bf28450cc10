/** Draws the next number of a seeded stream, uniform in [0, 1). */
export type Random = () => number;

const GOLDEN_RATIO = 0x9e3779b9;

/** The 32-bit finalizer of MurmurHash3: nearby inputs give unrelated outputs. */
function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/**
 * A stream named by whole numbers, such as `createRandom(seed, epoch, step)`. Deriving a stream from where it is
 * used, instead of sharing one, leaves no random state to save: a resumed run draws what an unbroken one would.
 */
export function createRandom(...key: readonly number[]): Random {
  const offset = key.reduce((hash, part) => scramble(hash + GOLDEN_RATIO) ^ scramble(part), 1);
  let counter = 0;
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return (scramble(scramble(counter) ^ offset) >>> 0) / 2 ** 32;
  };
}

/** A copy of `items` in random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
