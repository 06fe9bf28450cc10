import * as tf from '@tensorflow/tfjs';
import type { Explained, Network, Scorer } from '@openbell/experiment/network';
import { concat, type Random, segmentsOf, stackRows, tidyRecord } from '@openbell/ops';
import type { Corpus, Lexicon, TrendSample } from '@openbell/samples';
import { DayTables, distinctDays } from './days';
import { Han, type HanOptions, type Windows } from './model';

/** The scorer runs the GRU on this many windows at once. */
const SCORING_BATCH = 512;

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
    let tables = new DayTables();
    return {
      logits: (samples) => {
        const earlier = tables;
        tables = new DayTables();
        const parts: tf.Tensor[] = [];
        try {
          for (let from = 0; from < samples.length; from += SCORING_BATCH) {
            const batch = samples.slice(from, from + SCORING_BATCH);
            const { table, rows } = tables.add(
              distinctDays(batch, this.days),
              earlier,
              (fresh) => this.read(fresh).table,
            );
            parts.push(tf.tidy(() => this.model.classify(table, this.windows(batch, rows)).logits));
          }
          return concat(parts, 0);
        } finally {
          earlier.dispose();
          tf.dispose(parts);
        }
      },
      dispose: () => tables.dispose(),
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
    const days = segmentsOf(corpora.map(({ length }) => length));
    return this.model.readDays(stackRows(vectors, this.lexicon.dim), days, true);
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
