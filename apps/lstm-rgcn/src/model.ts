import * as tf from '@tensorflow/tfjs';
import { QueryAttention } from '@openbell/attention';
import { GatedPropagation, type Graphs } from '@openbell/graph';
import {
  add,
  addToRows,
  concat,
  dropout,
  Embedding,
  LayerGroup,
  Linear,
  matMul,
  type Random,
  segmentMean,
  type Segments,
  tidyRecord,
} from '@openbell/ops';
import { type Headlines, LstmEncoder, type WordOptions } from '@openbell/text';

export interface LstmRgcnOptions extends Pick<WordOptions, 'vocabulary' | 'dim' | 'vectors' | 'trainWords'> {
  readonly seed: number;
  /** How many stocks have an embedding. */
  readonly stocks: number;
  readonly hidden: number;
  readonly layers: number;
  /** How many numbers from other markets join `[text ; x]`. Default 0. */
  readonly context?: number;
  readonly dropout?: number;
  /** `false` leaves out the edges and the global node. */
  readonly propagate?: boolean;
}

/** One morning's stocks. */
export interface Market {
  /** Each stock's embedding, or −1 for one unseen in training. */
  readonly stocks: Int32Array;
  /** The positive and the negative relation. */
  readonly graph: Graphs;
}

/** One night's news. */
export interface News {
  /** The stocks that have any. */
  readonly readers: Int32Array;
  readonly headlines: Headlines;
  /** For each word of the headlines, the reader that it belongs to. */
  readonly words: Segments;
  readonly context?: Float32Array;
}

/** Keeps the value of `compute` under `key`, for as long as the weights and the market stay the same. */
export type Memo = (key: unknown, compute: () => tf.Tensor) => tf.Tensor;

export interface Pass {
  /** Turns dropout on. */
  readonly random?: Random;
  /** Gives only these stocks' logits. */
  readonly rows?: Int32Array;
  readonly memo?: Memo;
}

/** LSTM-RGCN, of Li et al., "Modeling the Stock Relation with Graph Network for Overnight Stock Movement Prediction" (2020). */
export class LstmRgcn extends LayerGroup {
  private readonly encoder: LstmEncoder;
  private readonly stocks: Embedding;
  private readonly attention: QueryAttention;
  /** `merge([text ; x ; context])` in three parts, since most stocks have no text and all share the context. */
  private readonly merge: { text: Linear; stock: Linear; context?: Linear };
  private readonly propagation: GatedPropagation;
  private readonly out: Linear;

  constructor(readonly options: LstmRgcnOptions) {
    super(options.seed);
    const { vocabulary, dim, vectors, trainWords, stocks, hidden, layers, context, propagate = true } = options;
    this.encoder = this.add('encoder', LstmEncoder, { vocabulary, dim, vectors, trainWords, units: hidden });
    this.stocks = this.add('stocks', Embedding, { count: stocks, units: hidden });
    this.attention = this.add('attention', QueryAttention, {}, hidden, hidden);
    this.merge = {
      text: this.add('mergeText', Linear, { units: hidden, useBias: false }, hidden),
      stock: this.add('mergeStock', Linear, { units: hidden }, hidden),
      context: context ? this.add('mergeContext', Linear, { units: hidden, useBias: false }, context) : undefined,
    };
    this.propagation = this.add(
      'propagation',
      GatedPropagation,
      { layers, relations: propagate ? 2 : 0, global: propagate },
      hidden,
    );
    this.out = this.add('out', Linear, { units: 2 }, hidden);
  }

  /** Each reader's `text` `[reader, hidden]`, and the attention on each word. */
  read({ stocks }: Market, { readers, headlines, words }: News): { text: tf.Tensor; attention: Float32Array } {
    return tidyRecord(() => {
      const x = this.stocks.forward(readers.map((node) => stocks[node]));
      const { pooled, weights } = this.attention.forward(this.encoder.forward(headlines), x, words);
      return { text: pooled, attention: weights };
    });
  }

  /** One night's logits, `[stock, 2]`, and unless `rows` picks stocks, one more row for the index. */
  forward(market: Market, news: News, { random, rows, memo }: Pass = {}): tf.Tensor {
    const { dropout: rate = 0, propagate = true } = this.options;
    return tf.tidy(() => {
      // v = quiet + told + shared. The first never changes between nights, and the second has a row for readers only.
      const quietStocks = (): tf.Tensor => this.merge.stock.forward(this.stocks.forward(market.stocks));
      const quiet = memo?.('quiet', quietStocks) ?? quietStocks();
      const told = this.merge.text.forward(dropout(this.read(market, news).text, rate, random));
      const shared = news.context && this.merge.context?.forward(tf.tensor(news.context, [1, news.context.length]));
      const sum = (ofQuiet: tf.Tensor, ofTold: tf.Tensor, ofShared?: tf.Tensor): tf.Tensor =>
        addToRows(ofShared ? add(ofQuiet, ofShared) : ofQuiet, news.readers, ofTold);
      const project =
        memo &&
        ((kernel: tf.Tensor) =>
          sum(
            memo(kernel, () => matMul(quiet, kernel)),
            matMul(told, kernel),
            shared && matMul(shared, kernel),
          ));

      const graph = propagate ? market.graph : { ...market.graph, relations: [] };
      const { nodes: h, global: g } = this.propagation.forward(sum(quiet, told, shared), graph, { rows, project });
      const states = rows ? h : concat([h, g ?? segmentMean(h, graph.nodes).pooled], 0);
      return this.out.forward(dropout(states, rate, random));
    });
  }
}
