import { loadBackend } from '@openbell/backend';
import { contextOnly } from '@openbell/baselines';
import { labelled, type Model, type Sample, saveLexicon, type Split } from '@openbell/samples';
import { type App, createModel } from './app';
import { summariseSplits } from './check/splits';
import type { Config } from './config/schema';
import type { DataCache } from './data/cache';
import type { Samples } from './data/load';
import { checkpointStore } from './folder/checkpoints';
import type { StartRecord } from './folder/record';
import { saveModel } from './folder/saved-model';
import type { Watch } from './progress';
import { type Predicted, type RunResults, writeResults } from './results';

export interface FitOptions extends Watch {
  /** Lets several runs in one process read their data once. */
  readonly cache: DataCache;
  /** Whether to write report.html. By default, true. */
  readonly report: boolean;
  /** The backend's threads, if this is the first run in the process. By default, one for each core. */
  readonly threads?: number;
}

/** Trains, from the folder's checkpoint if it has one, then saves the model and writes its results. */
export async function fitRun(
  app: App,
  config: Config,
  folder: string,
  options: FitOptions & Pick<StartRecord, 'word2vec'>,
): Promise<RunResults> {
  const { cache, report, threads, signal, onProgress } = options;
  const samples = await cache.samples(app, config, options);
  onProgress?.({ type: 'samples', splits: summariseSplits(samples) });
  const lexicon = await cache.lexicon(app, config, options, options.word2vec);
  const backend = await loadBackend({ threads });
  onProgress?.({ type: 'backend', description: backend.description });
  signal?.throwIfAborted();

  const { task, periods, fitted, rows } = samples;
  const train = labelled(rows, 'train');
  const validation = labelled(rows, 'validation');
  const checkpoints = checkpointStore(folder);
  const model = await createModel(app, config, fitted, lexicon);
  try {
    onProgress?.({ type: 'stage', text: `Training ${config.model.name}` });
    const training = await model.fit(train, validation, {
      checkpoints,
      signal,
      onStep: (step) => onProgress?.({ type: 'step', ...step }),
      onEpoch: (record) => onProgress?.({ type: 'epoch', record }),
    });
    onProgress?.({ type: 'stage', text: 'Evaluating' });
    const words = saveLexicon(lexicon);
    await saveModel(folder, { app: app.name, config, periods, fitted, words, weights: model.save() });

    const baseline = fitted.contextSigma.length > 0 ? contextOnly({ classes: task.classes.length }) : undefined;
    await baseline?.fit(train, validation, { checkpoints });
    const run = {
      app: app.name,
      model: config.model.name,
      seed: config.train.seed,
      backend: backend.name,
      task: task.kind,
      classes: task.classes,
      simulated: config.data.simulated ?? false,
      data: samples.data,
      account: samples.account,
      train,
      validation: await predictSplit(samples, 'validation', model, baseline),
      test: periods.test && (await predictSplit(samples, 'test', model, baseline)),
      training,
      graph: fitted.graph,
      lexicon,
      explain: model.explain?.bind(model),
      trading: config.backtest,
      extra: { periods },
    };
    return await writeResults(folder, run, { report });
  } finally {
    model.dispose?.();
  }
}

async function predictSplit(
  { rows: all }: Samples,
  split: Split,
  model: Model<Sample>,
  baseline?: Model<Sample>,
): Promise<Predicted<Sample>> {
  const rows = all.filter((row) => row.split === split);
  const samples = rows.map(({ sample }) => sample);
  return { rows, probabilities: await model.predict(samples), contextOnly: await baseline?.predict(samples) };
}
