import * as tf from '@tensorflow/tfjs';
import { dropout, gather, LayerGroup, Linear, type Random, stackRows } from '@openbell/ops';
import type { Lexicon, OvernightSample } from '@openbell/samples';
import { withContext } from './context';

export interface HeadlineOptions {
  readonly lexicon: Lexicon;
  readonly seed: number;
  readonly context: number;
  readonly hidden: number;
  readonly dropout: number;
  /** A headline is cut after this many words. */
  readonly maxTokens: number;
}

/** The words of some stocks' headlines, laid end to end. No headline is empty, and no stock is without one. */
export interface Texts {
  /** The frozen word vectors, `[token, dim]`. */
  readonly words: tf.Tensor;
  /** For each stock, the length of each of its headlines. */
  readonly lengths: readonly (readonly number[])[];
}

export const totalOf = (lengths: readonly number[]): number => lengths.reduce((total, length) => total + length, 0);

/** A model that calls a stock's move from its own headlines alone. A stock without any has a text of zeros. */
export abstract class HeadlineNetwork extends LayerGroup {
  private readonly out: Linear;

  /** `width` is the size of what `encode` gives. */
  constructor(
    protected readonly options: HeadlineOptions,
    private readonly width = options.hidden,
  ) {
    super(options.seed);
    this.out = this.add('out', Linear, { units: 2 }, width + options.context);
  }

  /** One vector for each stock, `[stock, width]`. */
  protected abstract encode(texts: Texts, random?: Random): tf.Tensor;

  counts(sample: OvernightSample): boolean {
    return sample.night.headlines.has(sample.node);
  }

  logits(samples: readonly OvernightSample[], random?: Random): tf.Tensor {
    const { lexicon, maxTokens, dropout: rate } = this.options;
    const told: Int32Array[][] = [];
    const rows = Int32Array.from(samples, ({ night, node }) => {
      const headlines = (night.headlines.get(node) ?? []).map((item) => lexicon.tokens(item).subarray(0, maxTokens));
      const readable = headlines.filter(({ length }) => length > 0);
      return readable.length > 0 ? told.push(readable) - 1 : -1;
    });
    const vectorOf = (word: number): Float32Array =>
      lexicon.vectors.subarray(word * lexicon.dim, (word + 1) * lexicon.dim);

    return tf.tidy(() => {
      const words = stackRows(
        told.flat().flatMap((tokens) => Array.from(tokens, vectorOf)),
        lexicon.dim,
      );
      const lengths = told.map((headlines) => headlines.map(({ length }) => length));
      const texts =
        told.length > 0 ? gather(this.encode({ words, lengths }, random), rows) : tf.zeros([rows.length, this.width]);
      return this.out.forward(withContext(dropout(texts, rate, random), samples));
    });
  }
}
