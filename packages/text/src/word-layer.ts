import * as tf from '@tensorflow/tfjs';
import { type LayerOptions, reshape, unpad, type Unpadded, WeightedLayer, type WeightSpec } from '@openbell/ops';

/** Headlines laid end to end: each word's row in the table of vectors, and each headline's number of words. */
export interface Headlines {
  readonly tokens: Int32Array;
  readonly lengths: ArrayLike<number>;
}

/** Lays headlines end to end. */
export function joinHeadlines(headlines: readonly Int32Array[]): Headlines {
  const tokens = new Int32Array(headlines.reduce((total, words) => total + words.length, 0));
  let at = 0;
  for (const words of headlines) {
    tokens.set(words, at);
    at += words.length;
  }
  return { tokens, lengths: headlines.map((words) => words.length) };
}

export interface WordOptions extends LayerOptions {
  /** How many words there are, and the size of a word's vector. */
  readonly vocabulary: number;
  readonly dim: number;
  /** The vectors to start from, `[word, feature]` row by row. Without them, the vectors start at random. */
  readonly vectors?: Float32Array;
  /** The default is to freeze given vectors, and to train random ones. */
  readonly trainWords?: boolean;
}

/**
 * A layer that begins by looking words up. In `tf.model` it takes `tokens` `[batch, ..., token]`, or `[tokens, mask]`
 * with a mask of that shape. A negative token is padding too.
 */
export abstract class WordLayer<Options extends WordOptions, Name extends string> extends WeightedLayer<
  Options,
  Name | 'words'
> {
  constructor(options: Options, sizes: readonly (keyof Options & string)[] = []) {
    super({ ...options, trainWords: options.trainWords ?? !options.vectors }, ['vocabulary', 'dim', ...sizes]);
    const { vectors, vocabulary, dim } = options;
    this.check(
      !vectors || vectors.length === vocabulary * dim,
      `\`vectors\` of ${vocabulary} × ${dim} numbers`,
      vectors?.length,
    );
  }

  /** The vectors are saved as a weight, and so stay out of the config. */
  override getConfig(): tf.serialization.ConfigDict {
    return Object.fromEntries(Object.entries(super.getConfig()).filter(([key]) => key !== 'vectors'));
  }

  protected get table(): WeightSpec {
    const { vocabulary, dim, vectors, trainWords } = this.options;
    return { shape: [vocabulary, dim], values: vectors, range: 0.5, frozen: !trainWords };
  }

  protected unpadTokens([padded, mask]: tf.Tensor[]): Unpadded & Headlines {
    const ids = tf.cast(padded, 'float32');
    const known = tf.greaterEqual(ids, 0);
    const unpadded = unpad(reshape(ids, [...ids.shape, 1]), mask ? tf.logicalAnd(known, tf.cast(mask, 'bool')) : known);
    const tokens = Int32Array.from(unpadded.values.dataSync());
    const stray = tokens.find((token) => token >= this.options.vocabulary);
    this.check(stray === undefined, `tokens below ${this.options.vocabulary}`, stray);
    return { ...unpadded, tokens };
  }
}
