import type { Random } from '@openbell/ops/random';

/** How many targets one pass over a word's vector serves. */
const LANES = 4;
/** The fewest negatives drawn for a word. More are drawn to fill the last lanes. */
const MIN_NEGATIVES = 3;
/** Slots in the table of negatives, for each word of the vocabulary. */
const SLOTS = 16;

/**
 * The skip-gram model. For a word with vector `v` and `C` words in its window, it climbs
 *
 *     Σ_c log σ(v · u_c)  +  C k E_n[log σ(−v · u_n)]
 *
 * where `n` is drawn by count to the power 3/4. The original draws `k` negatives for each of the `C` pairs.
 * Here the pairs share a few, weighted to stand for all `C k`: the same expected gradient, for a third of the work.
 */
export class SkipGram {
  /** `[word, feature]`: the word vectors. */
  readonly inputs: Float32Array;
  private readonly outputs: Float32Array;
  private readonly noise: Int32Array;
  /** Where each target's row of `outputs` starts. */
  private readonly targets: Int32Array;
  private readonly steps: Float64Array;
  private readonly word: Float64Array;
  private readonly moved: Float64Array;

  constructor(
    counts: readonly number[],
    private readonly settings: { readonly dim: number; readonly window: number; readonly negative: number },
    private readonly random: Random,
  ) {
    const { dim, window } = settings;
    this.inputs = new Float32Array(counts.length * dim).map(() => (2 * random() - 1) / dim);
    this.outputs = new Float32Array(counts.length * dim);
    this.noise = noiseTable(counts);
    this.targets = new Int32Array(2 * window + MIN_NEGATIVES + LANES);
    this.steps = new Float64Array(this.targets.length);
    this.word = new Float64Array(dim);
    this.moved = new Float64Array(dim);
  }

  /** One step for each word of a sentence. */
  train(sentence: readonly number[], rate: number): void {
    const { targets, noise, random } = this;
    const { dim, window } = this.settings;
    if (sentence.length < 2) return;
    for (let centre = 0; centre < sentence.length; centre++) {
      const reach = 1 + Math.floor(random() * window);
      const last = Math.min(sentence.length - 1, centre + reach);
      let pairs = 0;
      for (let at = Math.max(0, centre - reach); at <= last; at++) {
        if (at !== centre) targets[pairs++] = sentence[at] * dim;
      }
      const count = LANES * Math.ceil((pairs + MIN_NEGATIVES) / LANES);
      for (let k = pairs; k < count; k++) targets[k] = noise[Math.floor(random() * noise.length)] * dim;
      this.step(sentence[centre] * dim, pairs, count, rate);
    }
  }

  /** Moves a word towards its first `pairs` targets and away from the rest, and them likewise. */
  private step(row: number, pairs: number, count: number, rate: number): void {
    const { inputs, word, moved, steps } = this;
    for (let k = 0; k < word.length; k++) moved[k] = word[k] = inputs[row + k];
    const weight = (pairs * this.settings.negative) / (count - pairs);
    for (let first = 0; first < count; first += LANES) {
      this.score(first);
      for (let k = first; k < first + LANES; k++) {
        const belief = 1 / (1 + Math.exp(-steps[k]));
        steps[k] = rate * (k < pairs ? 1 - belief : -weight * belief);
      }
      this.update(first);
    }
    for (let k = 0; k < word.length; k++) inputs[row + k] = moved[k];
  }

  /** Leaves the word's dot product with four targets in `steps`. */
  private score(first: number): void {
    const { outputs, word, targets, steps } = this;
    const a = targets[first];
    const b = targets[first + 1];
    const c = targets[first + 2];
    const d = targets[first + 3];
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let k = 0; k < word.length; k++) {
      const value = word[k];
      sumA += value * outputs[(a + k) | 0];
      sumB += value * outputs[(b + k) | 0];
      sumC += value * outputs[(c + k) | 0];
      sumD += value * outputs[(d + k) | 0];
    }
    steps[first] = sumA;
    steps[first + 1] = sumB;
    steps[first + 2] = sumC;
    steps[first + 3] = sumD;
  }

  private update(first: number): void {
    const { outputs, word, moved, targets, steps } = this;
    const a = targets[first];
    const b = targets[first + 1];
    const c = targets[first + 2];
    const d = targets[first + 3];
    const stepA = steps[first];
    const stepB = steps[first + 1];
    const stepC = steps[first + 2];
    const stepD = steps[first + 3];
    for (let k = 0; k < word.length; k++) {
      const value = word[k];
      const oldA = outputs[(a + k) | 0];
      const oldB = outputs[(b + k) | 0];
      const oldC = outputs[(c + k) | 0];
      const oldD = outputs[(d + k) | 0];
      moved[k] += stepA * oldA + stepB * oldB + stepC * oldC + stepD * oldD;
      outputs[(a + k) | 0] = oldA + stepA * value;
      outputs[(b + k) | 0] = oldB + stepB * value;
      outputs[(c + k) | 0] = oldC + stepC * value;
      outputs[(d + k) | 0] = oldD + stepD * value;
    }
  }
}

/** Each word, about as often as its count to the power 3/4. */
function noiseTable(counts: readonly number[]): Int32Array {
  const weights = counts.map((count) => count ** 0.75);
  const table = new Int32Array(SLOTS * counts.length);
  const scale = table.length / weights.reduce((sum, weight) => sum + weight, 0);
  let filled = 0;
  weights.forEach((weight, word) => table.fill(word, Math.round(filled), Math.round((filled += weight * scale))));
  return table;
}
