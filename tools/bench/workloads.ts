import { type App, type Config, resolveConfig } from '@openbell/experiment';
import type { Network } from '@openbell/experiment/network';
import { app as han, HanNetwork } from '@openbell/han';
import { app as lstmRgcn, LstmRgcnNetwork } from '@openbell/lstm-rgcn';
import { createRandom, shuffled } from '@openbell/ops';
import {
  type Corpus,
  INDEX,
  type Labelled,
  type Lexicon,
  type OvernightSample,
  type Sample,
  type TrendSample,
} from '@openbell/samples';

/** One workload of tools/peer/bench.py: random inputs of the same sizes and distributions, as the apps' samples. */
export interface Workload<S extends Sample = Sample> {
  readonly network: Network<S>;
  readonly train: Config['train'];
  /** What a training step takes, and what inference scores. */
  readonly batches: readonly { readonly labelled: Labelled<S>[]; readonly all: S[] }[];
  /** A test period, day after day. */
  period(): S[];
}

type Item = Corpus[number];

const BATCHES = 16;
const random = createRandom(0);
const integer = (below: number): number => Math.floor(random() * below);
const geometric = (p: number): number => 1 + Math.floor(Math.log(1 - random()) / Math.log(1 - p));
const times = <T>(length: number, make: (i: number) => T): T[] => Array.from({ length }, (_, i) => make(i));
const unitVariance = (length: number): Float32Array =>
  new Float32Array(length).map(() => Math.sqrt(12) * (random() - 0.5));
const dayOf = (i: number): string => new Date(Date.UTC(2020, 0, 1 + i)).toISOString().slice(0, 10);
const context = new Float32Array();

/** An item carries what the lexicon gives for it, as a run's lexicon has it ready too. */
const itemOf = (value: Float32Array | Int32Array): Item => ({ value }) as unknown as Item;
const valueOf = <T>(item: Item): T => (item as unknown as { value: T }).value;

/** The app's default settings. The data section is never read. */
function defaultsOf(app: App): Config {
  return resolveConfig(app, { data: { market: 'us', news: '.', prices: '.' } }, { name: 'bench', folder: '.' });
}

function hanWorkload(
  batch: number,
  days: number,
  dim: number,
  hidden: number,
  rate: number,
  empty: number,
): Workload<TrendSample> {
  const vectors = unitVariance(50_000 * dim);
  const pool = times(50_000, (i) => itemOf(vectors.subarray(i * dim, (i + 1) * dim)));
  const corpus = (): Corpus =>
    times(random() > empty ? Math.min(30, geometric(1 / (1 + rate))) : 0, () => pool[integer(pool.length)]);
  const sample = (corpora: Corpus[], start = 0): TrendSample => ({
    day: dayOf(start),
    code: '',
    news: 1,
    context,
    corpora,
    start,
  });
  const { model, train } = defaultsOf(han);
  const lexicon = { dim, vector: valueOf } as unknown as Lexicon;
  return {
    network: new HanNetwork({ ...model, lexicon, days, hidden, attention: 64, mlp: 128, classes: 3, seed: 1 }),
    train,
    batches: times(BATCHES, () => {
      const all = times(batch, () => sample(times(days, corpus)));
      return { all, labelled: all.map((sample) => ({ sample, label: integer(3) })) };
    }),
    period() {
      const [stocks, sessions] = [20 * batch, 40];
      const corpora = times(stocks, () => times(sessions + days, corpus));
      return times(sessions, (start) => corpora.map((own) => sample(own, start))).flat();
    },
  };
}

function rgcnWorkload(nodes: number, withNews: number, labelled: number, density: number): Workload<OvernightSample> {
  const [vocabulary, dim] = [20_000, 50];
  const codes = times(nodes, String);
  const relations = [density, density / 20].map((p) =>
    times(nodes, (i) => times(i, (j): [number, number] => [i, j]).filter(() => random() < p)).flat(),
  );
  const headline = (): Item => itemOf(Int32Array.from(times(8 + integer(9), () => integer(vocabulary))));
  const nightOf = (i: number): { labelled: Labelled<OvernightSample>[]; all: OvernightSample[] } => {
    const told = shuffled([...codes.keys()], random).slice(0, withNews);
    const headlines = new Map(told.map((node) => [node, times(Math.min(10, geometric(0.6)), headline)]));
    const night = { day: dayOf(i), codes, headlines };
    const all = [...codes, INDEX].map((code, node) => ({
      day: night.day,
      code,
      node,
      night,
      context,
      news: headlines.get(node)?.length ?? 0,
    }));
    return { all, labelled: told.slice(0, labelled).map((node) => ({ sample: all[node], label: integer(2) })) };
  };
  const { model, train } = defaultsOf(lstmRgcn);
  const lexicon = {
    words: times(vocabulary, String),
    dim,
    vectors: unitVariance(vocabulary * dim),
    tokens: valueOf,
  } as unknown as Lexicon;
  // The peer trains its word vectors, so this does too.
  const sizes = { hidden: 300, layers: 3, maxTokens: 50, trainWords: true, quiet: 0, index: false };
  return {
    network: new LstmRgcnNetwork({ ...model, ...sizes, lexicon, graph: { codes, relations }, seed: 1 }),
    train,
    batches: times(BATCHES, nightOf),
    period: () => times(40, (i) => nightOf(i).all).flat(),
  };
}

export const WORKLOADS: Record<string, () => Workload> = {
  'han-paper': () => hanWorkload(128, 10, 500, 256, 1.2, 0.5),
  'han-small': () => hanWorkload(32, 5, 100, 100, 4, 0.3),
  'rgcn-tpx500': () => rgcnWorkload(498, 20, 13, 0.05),
  'rgcn-tpx100': () => rgcnWorkload(95, 9, 6, 0.15),
  'rgcn-3000': () => rgcnWorkload(3000, 120, 80, 0.01),
};
