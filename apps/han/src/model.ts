import type * as tf from '@tensorflow/tfjs';
import { NewsAttention, TemporalAttention } from '@openbell/attention';
import {
  concat,
  dropout,
  LayerGroup,
  Linear,
  type Random,
  relu,
  segmentMean,
  type Segments,
  segmentsOf,
  tidyRecord,
} from '@openbell/ops';
import { Gru } from '@openbell/recurrent';

export interface HanOptions {
  readonly seed: number;
  /** The size of a news vector. */
  readonly dim: number;
  /** The length of the window, N. */
  readonly days: number;
  /** The sizes of the GRU (each way), of temporal attention and of the classifier's layers. */
  readonly hidden: number;
  readonly attention: number;
  readonly mlp: number;
  readonly classes: number;
  /** How many numbers from other markets join `V`. Default 0. */
  readonly context?: number;
  /** How many hidden layers the classifier has. Default 1. */
  readonly depth?: number;
  readonly dropout?: number;
  readonly newsScore?: 'sigmoid' | 'linear';
  /** The paper's ablations turn these off: a plain mean replaces an attention. */
  readonly newsAttention?: boolean;
  readonly temporalAttention?: boolean;
  readonly bidirectional?: boolean;
}

/** The windows of a batch, over a table of days. */
export interface Windows {
  /** `[batch, day]`: each day's row in the table. Windows that share a day, as all quiet days are, share its row. */
  readonly rows: Int32Array;
  /** `[batch, context]`. */
  readonly context?: tf.Tensor;
}

/** The days with several items. A lone item has α = 1 whatever its score, so its day teaches the attention nothing. */
function busyDays({ ids, count }: Segments): Int32Array {
  const items = new Int32Array(count);
  return ids.filter((day) => ++items[day] === 2);
}

/** The Hybrid Attention Network of Hu et al., "Listening to Chaotic Whispers" (2018). */
export class Han extends LayerGroup {
  private readonly news?: NewsAttention;
  private readonly gru: Gru;
  private readonly temporal?: TemporalAttention;
  private readonly mlp: Linear[];
  private readonly out: Linear;

  constructor(readonly options: HanOptions) {
    super(options.seed);
    const { dim, days, hidden, attention, mlp, classes, context = 0, depth = 1, bidirectional = true } = options;
    if (options.newsAttention ?? true) this.news = this.add('news', NewsAttention, { score: options.newsScore }, dim);
    this.gru = this.add('gru', Gru, { units: hidden, bidirectional }, dim);
    const { width } = this.gru;
    if (options.temporalAttention ?? true)
      this.temporal = this.add('temporal', TemporalAttention, { units: attention, days }, width);
    const inputOf = (layer: number): number => (layer === 0 ? width + context : mlp);
    this.mlp = Array.from({ length: depth }, (_, i) => this.add(`mlp${i}`, Linear, { units: mlp }, inputOf(i)));
    this.out = this.add('out', Linear, { units: classes }, inputOf(depth));
  }

  /**
   * The part that depends on one day alone. From `news` `[item, dim]` and each item's day, it gives the attention α
   * and the table of days: each corpus vector `d` times the GRU's kernel. `frozen` says that `news` needs no gradient.
   */
  readDays(news: tf.Tensor, days: Segments, frozen = false): { table: tf.Tensor; alpha: Float32Array } {
    return tidyRecord(() => {
      const { pooled: d, weights: alpha } = this.news?.forward(news, days) ?? segmentMean(news, days);
      return { table: this.gru.project(d, frozen ? busyDays(days) : undefined), alpha };
    });
  }

  /** From the table of days to `logits` `[batch, class]` and the attention β `[batch, day]`. `random` turns dropout on. */
  classify(table: tf.Tensor, { rows, context }: Windows, random?: Random): { logits: tf.Tensor; beta: Float32Array } {
    const { days, dropout: rate = 0 } = this.options;
    const lengths = new Int32Array(rows.length / days).fill(days);
    const [windows, positions] = [segmentsOf(lengths), rows.map((_, i) => i % days)];
    return tidyRecord(() => {
      const h = this.gru.run(table, { lengths, rows });
      const { pooled: V, weights: beta } = this.temporal?.forward(h, windows, positions) ?? segmentMean(h, windows);
      let x = dropout(V, rate, random);
      if (context) x = concat([x, context], 1);
      for (const layer of this.mlp) x = dropout(relu(layer.forward(x)), rate, random);
      return { logits: this.out.forward(x), beta };
    });
  }
}
