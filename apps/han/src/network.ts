import * as tf from '@tensorflow/tfjs';
import type { Explained, Network, Scorer } from '@openbell/experiment/network';
import { concat, pickRows, type Random, segmentsOf, stackRows, tidyRecord } from '@openbell/ops';
import type { Corpus, Lexicon, TrendSample } from '@openbell/samples';
import { Han, type HanOptions, type Windows } from './model';

/** The scorer runs the GRU on this many windows at once, which keeps a step within the processor's cache. */
const SCORING_BATCH = 512;
const QUIET: Corpus = [];

/** The distinct corpora in the samples' windows, the quiet one first, and `[sample, day]` positions among them. */
function distinctDays(samples: readonly TrendSample[], days: number): { corpora: Corpus[]; rows: Int32Array } {
  const known = new Map<Corpus, number>([[QUIET, 0]]);
  const rows = new Int32Array(samples.length * days);
  for (const [i, { corpora, start }] of samples.entries()) {
    for (let day = 0; day < days; day++) {
      const corpus = corpora[start + day];
      if (corpus.length === 0) continue;
      rows[i * days + day] = known.get(corpus) ?? known.size;
      known.set(corpus, rows[i * days + day]);
    }
  }
  return { corpora: [...known.keys()], rows };
}

/** HAN on the samples of the trend task. */
export class HanNetwork implements Network<TrendSample> {
  readonly model: Han;
  readonly weights: Han['weights'];
  private readonly lexicon: Lexicon;
  private readonly days: number;

  constructor({ lexicon, ...options }: Omit<HanOptions, 'dim'> & { lexicon: Lexicon }) {
    this.model = new Han({ ...options, dim: lexicon.dim });
    this.weights = this.model.weights;
    this.lexicon = lexicon;
    this.days = options.days;
  }

  logits(samples: readonly TrendSample[], random?: Random): tf.Tensor {
    const { corpora, rows } = distinctDays(samples, this.days);
    return tf.tidy(() => this.model.classify(this.read(corpora).table, this.windows(samples, rows), random).logits);
  }

  /** A stock's window shares all but one day with the morning before, so only that day is read. */
  scorer(): Scorer<TrendSample> {
    let last: { rowOf: Map<Corpus, number>; table: tf.Tensor } | undefined;
    const tableOf = (corpora: Corpus[]): tf.Tensor => {
      const rowOf = last?.rowOf ?? new Map<Corpus, number>();
      const fresh = corpora.filter((corpus) => !rowOf.has(corpus));
      const parts = [last?.table ?? [], fresh.length > 0 ? this.read(fresh).table : []].flat();
      for (const corpus of fresh) rowOf.set(corpus, rowOf.size);
      const table = tf.keep(
        pickRows(
          concat(parts, -2),
          Int32Array.from(corpora, (corpus) => rowOf.get(corpus) as number),
        ),
      );
      last?.table.dispose();
      last = { rowOf: new Map(corpora.map((corpus, row) => [corpus, row])), table };
      return table;
    };
    return {
      logits: (samples) =>
        tf.tidy(() => {
          const { corpora, rows } = distinctDays(samples, this.days);
          const table = tableOf(corpora);
          const parts = [];
          for (let from = 0; from < samples.length; from += SCORING_BATCH) {
            const to = from + SCORING_BATCH;
            const windows = this.windows(samples.slice(from, to), rows.subarray(from * this.days, to * this.days));
            parts.push(this.model.classify(table, windows).logits);
          }
          return concat(parts, 0);
        }),
      dispose: () => last?.table.dispose(),
    };
  }

  explain(samples: readonly TrendSample[]): Explained[] {
    const { corpora, rows } = distinctDays(samples, this.days);
    const { alpha, beta, logits } = tidyRecord(() => {
      const { table, alpha } = this.read(corpora);
      const { beta, logits } = this.model.classify(table, this.windows(samples, rows));
      return { alpha, beta, logits: logits.dataSync<'float32'>() };
    });
    const classes = logits.length / samples.length;
    let end = 0;
    const alphaByDay = corpora.map(({ length }) => alpha.subarray(end, (end += length)));

    return samples.map((_, i) => {
      const window = Array.from({ length: this.days }, (_, day) => i * this.days + day).reverse();
      const news = window.flatMap((cell, lag) =>
        corpora[rows[cell]].map((item, j, { length: items }) => {
          const weight = alphaByDay[rows[cell]][j];
          return { item, weight: weight * beta[cell], inDay: { weight, items, lag: lag + 1 } };
        }),
      );
      return { news, lags: window.map((cell) => beta[cell]), logits: logits.slice(i * classes, (i + 1) * classes) };
    });
  }

  dispose(): void {
    this.model.dispose();
  }

  private read(corpora: readonly Corpus[]): ReturnType<Han['readDays']> {
    const vectors: Float32Array[] = [];
    for (const corpus of corpora) for (const item of corpus) vectors.push(this.lexicon.vector(item));
    return this.model.readDays(stackRows(vectors, this.lexicon.dim), segmentsOf(corpora.map(({ length }) => length)));
  }

  private windows(samples: readonly TrendSample[], rows: Int32Array): Windows {
    const { context } = this.model.options;
    return {
      rows,
      context: context
        ? stackRows(
            samples.map((sample) => sample.context),
            context,
          )
        : undefined,
    };
  }
}
