import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { AttentivePooling, NewsAttention, QueryAttention, SelfAttention, TemporalAttention } from '@openbell/attention';
import { loadBackend } from '@openbell/backend';
import { type App, check, libraryOf, readConfig, rewriteReport, writeDemo } from '@openbell/experiment';
import { GatedPropagation, GlobalNode, RelationalConv } from '@openbell/graph';
import { app as han } from '@openbell/han';
import { app as lstmRgcn } from '@openbell/lstm-rgcn';
import { Gru, Lstm } from '@openbell/recurrent';
import { LstmEncoder, MeanEncoder } from '@openbell/text';

type Timings = Map<string, number>;

const [ITEMS, UNITS] = [20, 64];
const WORDS = { vocabulary: 1000, dim: UNITS };
const DAY = '2021-06-01';

async function msOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A forward and a backward pass of each layer, in the padded form that `tf.model` uses: the best of five. */
async function layers(batch: number): Promise<Timings> {
  const values = tf.randomUniform([batch, ITEMS, UNITS]);
  const tokens = tf.floor(tf.randomUniform([batch, ITEMS], 0, WORDS.vocabulary));
  const edges = tf.floor(tf.randomUniform([batch, 2, ITEMS, ITEMS], 0, 1.2));
  const cases: [tf.layers.Layer, ...tf.Tensor[]][] = [
    [new NewsAttention(), values],
    [new TemporalAttention({ units: UNITS }), values],
    [new QueryAttention(), values, tf.randomUniform([batch, UNITS])],
    [new SelfAttention({ heads: 4 }), values],
    [new AttentivePooling(), values],
    [new Gru({ units: UNITS, bidirectional: true }), values],
    [new Lstm({ units: UNITS }), values],
    [new RelationalConv({ units: UNITS, relations: 2 }), values, edges],
    [new GatedPropagation({ relations: 2, layers: 3 }), values, edges],
    [new GlobalNode(), values],
    [new MeanEncoder(WORDS), tokens],
    [new LstmEncoder({ ...WORDS, units: UNITS }), tokens],
  ];
  const timings: Timings = new Map();
  for (const [layer, ...inputs] of cases) {
    const loss = (): tf.Scalar => tf.sum([layer.apply(inputs) as tf.Tensor].flat()[0]);
    loss().dispose();
    const weights = layer.trainableWeights.map((weight) => weight.read() as tf.Variable);
    const times = [];
    // An op whose result nobody reads may never run.
    const step = (): void =>
      tf.tidy(() => Object.values(tf.variableGrads(loss, weights).grads).forEach((x) => x.dataSync()));
    while (times.length < 5) times.push(await msOf(step));
    timings.set(layer.constructor.name, Math.min(...times));
    layer.dispose();
  }
  return timings;
}

/** An app's work on a simulated market of 120 days. Each `train` has one epoch, the bootstrap and the backtest. */
async function commands(app: App, stocks: number): Promise<Timings> {
  const folder = await mkdtemp(join(tmpdir(), 'openbell-growth-'));
  const demo = app.demo && { ...app.demo, simulation: { days: 120, sectors: stocks / 5 } };
  const { config } = await writeDemo({ ...app, demo }, { out: join(folder, 'market') });
  const { train, predict } = libraryOf(app);
  const run = join(folder, app.defaults.model);
  const timings: Timings = new Map();
  const time = async (name: string, work: () => unknown): Promise<unknown> =>
    timings.set(`${app.name} ${name}`, await msOf(work));
  await time('check', () => check(app, readConfig(app, config)));
  for (const [name, { compared }] of Object.entries(app.models)) {
    if (compared?.(readConfig(app, config)) === false) continue;
    await time(`train ${name}`, () =>
      train(config, { out: join(folder, name), set: [`model.name=${name}`, 'train.epochs=1'] }),
    );
  }
  await time('report', () => rewriteReport(run));
  await time('predict', () => predict(run, { date: DAY }));
  await rm(folder, { recursive: true });
  return timings;
}

/** Times each layer and each command on an input, and on ten times that input. */
export async function* benchGrowth(): AsyncGenerator<object> {
  await loadBackend();
  for (const [measure, size] of [
    [layers, 64],
    [(stocks: number) => commands(han, stocks), 20],
    [(stocks: number) => commands(lstmRgcn, stocks), 20],
  ] as const) {
    const [small, large] = [await measure(size), await measure(10 * size)];
    for (const [work, ms] of small) {
      const tenfold = large.get(work) as number;
      yield {
        work,
        ms: Number(ms.toFixed(1)),
        tenfold_ms: Number(tenfold.toFixed(1)),
        growth: Number((tenfold / ms).toFixed(1)),
      };
    }
  }
}
