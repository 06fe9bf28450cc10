import * as tf from '@tensorflow/tfjs';
import type { Network, Scorer } from '@openbell/experiment/network';
import { type Edge, normalizedAdjacency } from '@openbell/graph';
import { gather, type Random, segmentsOf, shuffled } from '@openbell/ops';
import {
  type Explanation,
  isIndex,
  type Labelled,
  type Lexicon,
  type Night,
  type OvernightSample,
  type StockGraph,
} from '@openbell/samples';
import { joinHeadlines } from '@openbell/text';
import { LstmRgcn, type LstmRgcnOptions, type Market, type Memo, type News } from './model';

export interface NetworkOptions extends Omit<LstmRgcnOptions, 'vocabulary' | 'dim' | 'vectors' | 'stocks'> {
  readonly lexicon: Lexicon;
  readonly graph: StockGraph;
  /** A headline is cut after this many words. */
  readonly maxTokens: number;
  /** How many quiet stocks join a night's loss for each one with news. The paper's is 0. */
  readonly quiet: number;
  /** Whether the index's label joins the loss. */
  readonly index: boolean;
}

type Example = Labelled<OvernightSample>;

const RELATIONS = ['positive', 'negative'] as const;

/** The graph among one morning's stocks alone: a stock that is not there is in no degree. */
function marketOf(codes: Night['codes'], graph: StockGraph): Market {
  const embeddings = new Map(graph.codes.map((code, row) => [code, row]));
  const stocks = Int32Array.from(codes, (code) => embeddings.get(code) ?? -1);
  const nodeOf = new Int32Array(graph.codes.length).fill(-1);
  for (const [node, row] of stocks.entries()) if (row >= 0) nodeOf[row] = node;
  const present = (edges: readonly Edge[]): Edge[] =>
    edges.map(([i, j]): Edge => [nodeOf[i], nodeOf[j]]).filter(([i, j]) => i >= 0 && j >= 0);
  const relations = graph.relations.map((edges) => normalizedAdjacency(codes.length, present(edges)));
  return { stocks, graph: { relations, nodes: segmentsOf([codes.length]) } };
}

/** LSTM-RGCN on the samples of the overnight task, one night at a time. */
export class LstmRgcnNetwork implements Network<OvernightSample> {
  readonly model: LstmRgcn;
  readonly weights: LstmRgcn['weights'];
  private readonly markets = new WeakMap<Night['codes'], Market>();

  constructor(private readonly options: NetworkOptions) {
    const { lexicon, graph, trainWords = false } = options;
    const words = { vocabulary: lexicon.words.length, dim: lexicon.dim, vectors: lexicon.vectors, trainWords };
    this.model = new LstmRgcn({ ...options, ...words, stocks: graph.codes.length });
    this.weights = this.model.weights;
  }

  counts(sample: OvernightSample): boolean {
    return sample.news > 0 && !isIndex(sample);
  }

  /** A night's labelled stocks with news, with a fresh draw of its quiet ones, and its index. */
  batches(examples: readonly Example[], random: Random): Example[][] {
    const nights = new Map<string, Record<'told' | 'quiet' | 'index', Example[]>>();
    for (const example of examples) {
      const { sample } = example;
      const night = nights.get(sample.day) ?? { told: [], quiet: [], index: [] };
      night[isIndex(sample) ? 'index' : sample.news > 0 ? 'told' : 'quiet'].push(example);
      nights.set(sample.day, night);
    }
    return shuffled(
      [...nights.values()].filter(({ told }) => told.length > 0),
      random,
    ).map(({ told, quiet, index }) => [
      ...told,
      ...shuffled(quiet, random).slice(0, Math.round(this.options.quiet * told.length)),
      ...(this.options.index ? index : []),
    ]);
  }

  logits(samples: readonly OvernightSample[], random?: Random, memo?: Memo): tf.Tensor {
    const [market, news] = [this.market(samples[0].night), this.news(samples[0])];
    const rows = Int32Array.from(samples, ({ node }) => node);
    if (!samples.some(isIndex)) return this.model.forward(market, news, { random, memo, rows });
    return tf.tidy(() => gather(this.model.forward(market, news, { random, memo }), rows));
  }

  /** What a stock without news brings to the first layer is the same every night, so it is computed once. */
  scorer(): Scorer<OvernightSample> {
    const kept = new Map<unknown, tf.Tensor>();
    let codes: Night['codes'] | undefined;
    const memo: Memo = (key, compute) => kept.get(key) ?? (kept.set(key, tf.keep(compute())).get(key) as tf.Tensor);
    const dispose = (): void => {
      tf.dispose([...kept.values()]);
      kept.clear();
    };
    return {
      logits: (samples) => {
        if (codes !== samples[0].night.codes) dispose();
        codes = samples[0].night.codes;
        return this.logits(samples, undefined, memo);
      },
      dispose,
    };
  }

  explain(samples: readonly OvernightSample[]): Explanation[] {
    const { night } = samples[0];
    const market = this.market(night);
    const { text, attention } = this.model.read(market, this.news(samples[0]));
    text.dispose();
    let end = 0;
    const read = new Map<number, Explanation['news']>();
    for (const [node, corpus] of night.headlines) {
      const items = corpus.map((item) => {
        const words = [...attention.subarray(end, (end += this.tokens(item).length))];
        return { item, words, weight: words.reduce((sum, weight) => sum + weight, 0) };
      });
      read.set(node, items);
    }
    const relations = this.options.propagate === false ? [] : market.graph.relations;
    return samples.map(({ node }) => ({
      news: read.get(node) ?? [],
      neighbours: relations
        .flatMap(({ columns, rowScale, columnScale }, r) =>
          (columns[node] ?? [])
            .filter((other) => read.has(other))
            .map((other) => ({
              code: night.codes[other],
              weight: rowScale[node] * columnScale[other],
              relation: RELATIONS[r],
            })),
        )
        .sort((a, b) => b.weight - a.weight),
    }));
  }

  dispose(): void {
    this.model.dispose();
  }

  private market({ codes }: Night): Market {
    const market = this.markets.get(codes) ?? marketOf(codes, this.options.graph);
    this.markets.set(codes, market);
    return market;
  }

  private news({ night, context }: OvernightSample): News {
    const byReader = [...night.headlines.values()].map((corpus) => corpus.map((item) => this.tokens(item)));
    return {
      readers: Int32Array.from(night.headlines.keys()),
      headlines: joinHeadlines(byReader.flat()),
      words: segmentsOf(byReader.map((headlines) => headlines.reduce((total, { length }) => total + length, 0))),
      context,
    };
  }

  private tokens(item: Parameters<Lexicon['tokens']>[0]): Int32Array {
    return this.options.lexicon.tokens(item).subarray(0, this.options.maxTokens);
  }
}
