import type { Corpus, Lexicon, OvernightSample, Sample, TrendSample } from '@openbell/samples';

/**
 * A sample's features, as vectors to be read end to end. Samples share their parts, so a million windows take
 * little more memory than their days. The k-th part has the same length in every sample.
 */
export type Parts = readonly Float32Array[];

/** Turns samples into features. */
export type Features<S extends Sample> = (samples: readonly S[]) => Parts[] | Promise<Parts[]>;

/** The context numbers alone. */
export const contextFeatures: Features<Sample> = (samples) => samples.map(({ context }) => [context]);

/** For HAN's task: the mean news vector of each of the window's `days`, oldest first, and then the context. */
export function dailyMeans(lexicon: Lexicon, days: number): Features<TrendSample> {
  return (samples) => {
    const means = new Map<Corpus, Float32Array>();
    function meanOf(corpus: Corpus): Float32Array {
      let mean = means.get(corpus);
      if (!mean) {
        const vectors = corpus.map((item) => lexicon.vector(item));
        means.set(corpus, (mean = average(vectors, lexicon.dim)));
      }
      return mean;
    }
    return samples.map(({ corpora, start, context }) =>
      corpora
        .slice(start, start + days)
        .map(meanOf)
        .concat(context),
    );
  };
}

/** For the overnight task: the sum of the word vectors of the stock's headlines, and then the context. */
export function summedWords(lexicon: Lexicon): Features<OvernightSample> {
  const { dim, vectors } = lexicon;
  const quiet = new Float32Array(dim);
  return (samples) =>
    samples.map((sample) => {
      const words = headlinesOf(sample).flatMap((item) => [...lexicon.tokens(item)]);
      const rows = words.map((word) => vectors.subarray(word * dim, (word + 1) * dim));
      return [rows.length > 0 ? sum(rows, dim) : quiet, sample.context];
    });
}

/** Sentence vectors of one length. */
export interface Sentences {
  readonly dim: number;
  /** The vector of each text, whatever other texts come with it. */
  encode(texts: readonly string[]): Promise<Float32Array[]>;
}

/** For the overnight task: the mean sentence vector of the stock's headlines, and then the context. */
export function sentenceMeans(sentences: Sentences): Features<OvernightSample> {
  const quiet = new Float32Array(sentences.dim);
  const known = new Map<string, Float32Array>();
  return async (samples) => {
    const texts = samples.map((sample) => headlinesOf(sample).map(({ headline }) => headline));
    const fresh = [...new Set(texts.flat())].filter((text) => !known.has(text));
    (await sentences.encode(fresh)).forEach((vector, k) => known.set(fresh[k], vector));
    return samples.map(({ context }, k) => {
      const vectors = texts[k].map((text) => known.get(text) as Float32Array);
      return [vectors.length > 0 ? average(vectors, sentences.dim) : quiet, context];
    });
  };
}

function headlinesOf({ night, node }: OvernightSample): Corpus {
  return night.headlines.get(node) ?? [];
}

function sum(vectors: readonly Float32Array[], dim: number): Float32Array {
  const total = new Float32Array(dim);
  for (const vector of vectors) for (let k = 0; k < dim; k++) total[k] += vector[k];
  return total;
}

function average(vectors: readonly Float32Array[], dim: number): Float32Array {
  if (vectors.length === 1) return vectors[0];
  return sum(vectors, dim).map((value) => value / Math.max(1, vectors.length));
}
