import type { WordVectors } from '@openbell/text/words';

/**
 * Makes trained vectors fit to be averaged. They share one direction, the more so the smaller the corpus, and a mean
 * of them would be little else. So this takes off the mean of the running text and gives all words one length,
 * at which a feature has a mean square of 1.
 *
 * @param counts How often each word occurs.
 */
export function standardise({ words, dim, vectors }: WordVectors, counts: ReadonlyMap<string, number>): WordVectors {
  const result = vectors.slice();
  const rows = words.map((_, word) => result.subarray(word * dim, (word + 1) * dim));
  const weights = words.map((word) => counts.get(word) ?? 0);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // Evening out the lengths moves the mean a little, so it is done again.
  for (let round = 0; round < 3 && words.length > 1; round++) {
    const centre = new Float64Array(dim);
    rows.forEach((row, word) => row.forEach((value, k) => (centre[k] += (value * weights[word]) / total)));
    for (const row of rows) {
      let squares = 0;
      for (let k = 0; k < dim; k++) squares += (row[k] -= centre[k]) ** 2;
      const scale = squares > 0 ? Math.sqrt(dim / squares) : 0;
      for (let k = 0; k < dim; k++) row[k] *= scale;
    }
  }
  return { words, dim, vectors: result };
}
