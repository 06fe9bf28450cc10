import type { Tensor } from '@tensorflow/tfjs';
import { type Edge, GatedPropagation, normalizedAdjacency } from '@openbell/graph';
import { Linear, segmentsOf } from '@openbell/ops';
import { HeadlineNetwork, type HeadlineOptions, type Texts, totalOf } from './headline-network';

/**
 * The sentence-state LSTM (Zhang et al. 2018), in three layers: each word sees its two neighbours and a global node,
 * which stands for the stock. That is LSTM-RGCN's propagation on a chain of words, so it runs on that layer, and has
 * one forget gate where Zhang et al. have one for each neighbour.
 */
export class SentenceLstmNetwork extends HeadlineNetwork {
  private readonly embed: Linear;
  private readonly propagation: GatedPropagation;

  constructor(options: HeadlineOptions) {
    super(options);
    this.embed = this.add('embed', Linear, { units: options.hidden }, options.lexicon.dim);
    this.propagation = this.add('propagation', GatedPropagation, { relations: 2, layers: 3 }, options.hidden);
  }

  protected encode({ words, lengths }: Texts): Tensor {
    const headlineOf = segmentsOf(lengths.flat()).ids;
    const toLeft = [...headlineOf.keys()].flatMap((i): Edge[] =>
      headlineOf[i - 1] === headlineOf[i] ? [[i, i - 1]] : [],
    );
    const toRight = toLeft.map(([i, j]): Edge => [j, i]);
    const relations = [toLeft, toRight].map((edges) =>
      normalizedAdjacency(headlineOf.length, edges, { directed: true }),
    );
    return this.propagation.forward(this.embed.forward(words), { relations, nodes: segmentsOf(lengths.map(totalOf)) })
      .global as Tensor;
  }
}
