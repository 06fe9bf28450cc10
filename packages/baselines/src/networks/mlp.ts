import * as tf from '@tensorflow/tfjs';
import {
  dropout,
  LayerGroup,
  Linear,
  type Random,
  relu,
  reshape,
  segmentMean,
  segmentsOf,
  stackRows,
} from '@openbell/ops';
import type { Lexicon, TrendSample } from '@openbell/samples';
import { withContext } from './context';

export interface MlpOptions {
  readonly lexicon: Lexicon;
  readonly seed: number;
  readonly classes: number;
  readonly context: number;
  readonly days: number;
  readonly hidden: number;
  readonly dropout: number;
}

/** The HAN paper's perceptron: two hidden layers on the window's daily mean vectors, side by side. */
export class MlpNetwork extends LayerGroup {
  private readonly layers: Linear[];

  constructor(private readonly options: MlpOptions) {
    super(options.seed);
    const { lexicon, days, hidden, context, classes } = options;
    this.layers = [
      this.add('first', Linear, { units: hidden }, days * lexicon.dim + context),
      this.add('second', Linear, { units: hidden }, hidden),
      this.add('out', Linear, { units: classes }, hidden),
    ];
  }

  logits(samples: readonly TrendSample[], random?: Random): tf.Tensor {
    const { lexicon, days, dropout: rate } = this.options;
    const corpora = samples.flatMap(({ corpora, start }) => corpora.slice(start, start + days));
    return tf.tidy(() => {
      const news = stackRows(
        corpora.flat().map((item) => lexicon.vector(item)),
        lexicon.dim,
      );
      const means = segmentMean(news, segmentsOf(corpora.map(({ length }) => length))).pooled;
      const [first, ...later] = this.layers;
      const x = first.forward(withContext(reshape(means, [samples.length, days * lexicon.dim]), samples));
      return later.reduce((hidden, layer) => layer.forward(dropout(relu(hidden), rate, random)), x);
    });
  }
}
