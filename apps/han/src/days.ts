import * as tf from '@tensorflow/tfjs';
import { concat, Numbering, pickRows } from '@openbell/ops';
import type { Corpus, TrendSample } from '@openbell/samples';

const QUIET: Corpus = [];

/** The distinct corpora in some samples' windows, the quiet one first, and `[sample, day]` positions among them. */
export interface Days {
  readonly corpora: Corpus[];
  readonly rows: Int32Array;
}

export function distinctDays(samples: readonly TrendSample[], days: number): Days {
  const known = new Numbering<Corpus>();
  const rows = new Int32Array(samples.length * days).fill(known.of(QUIET));
  for (const [i, { corpora, start }] of samples.entries()) {
    for (let day = 0; day < days; day++) {
      const corpus = corpora[start + day];
      if (corpus.length > 0) rows[i * days + day] = known.of(corpus);
    }
  }
  return { corpora: known.values, rows };
}

/** One morning's tables of days, one for each batch, from which the next morning takes the rows that it shares. */
export class DayTables {
  private readonly tables: tf.Tensor[] = [];
  private readonly places = new Map<Corpus, { table: tf.Tensor; row: number }>();

  /** A batch's table, and its windows' rows in that. `read` gives the rows of the corpora that `earlier` lacks. */
  add(
    { corpora, rows }: Days,
    earlier: DayTables,
    read: (corpora: Corpus[]) => tf.Tensor,
  ): { table: tf.Tensor; rows: Int32Array } {
    const sources = new Map<tf.Tensor | undefined, { positions: number[]; rows: number[] }>();
    for (const [position, corpus] of corpora.entries()) {
      const { table, row = 0 } = earlier.places.get(corpus) ?? {};
      const source = sources.get(table) ?? { positions: [], rows: [] };
      source.positions.push(position);
      source.rows.push(row);
      sources.set(table, source);
    }
    const parts = (): tf.Tensor[] =>
      Array.from(sources, ([table, source]) =>
        table ? pickRows(table, new Int32Array(source.rows)) : read(source.positions.map((at) => corpora[at])),
      );
    const table = tf.keep(tf.tidy(() => concat(parts(), -2)));
    this.tables.push(table);

    const rowOf = new Int32Array(corpora.length);
    for (const [row, position] of [...sources.values()].flatMap(({ positions }) => positions).entries()) {
      rowOf[position] = row;
      if (corpora[position] !== QUIET) this.places.set(corpora[position], { table, row });
    }
    return { table, rows: rows.map((position) => rowOf[position]) };
  }

  dispose(): void {
    tf.dispose(this.tables);
  }
}
