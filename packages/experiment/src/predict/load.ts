import { resolve } from 'node:path';
import { loadBackend } from '@openbell/backend';
import { InputError } from '@openbell/market';
import { type Model, type Periods, restoreLexicon, type Sample } from '@openbell/samples';
import { type AnyFitted, type App, createModel } from '../app';
import { resolveConfig } from '../config/resolve';
import type { Config } from '../config/schema';
import { loadModel } from '../folder/saved-model';

/** A trained model, ready for any number of calls to `predict`. */
export interface LoadedRun {
  readonly app: App;
  readonly config: Config;
  readonly periods: Periods;
  readonly fitted: AnyFitted;
  readonly model: Model<Sample>;
  /** The line that says which backend is in use. */
  readonly backend: string;
  /** Frees the model's tensors. */
  dispose(): void;
}

/** Opens a run folder, or its `model/` alone. A damaged model, or one of a newer format, is refused. */
export async function load(app: App, folder: string): Promise<LoadedRun> {
  const saved = await loadModel(resolve(folder));
  if (saved.app !== app.name) {
    throw new InputError(`${folder} was trained by ${saved.app}. Use \`${saved.app} predict\`.`);
  }
  const config = resolveConfig(app, saved.config, { name: folder, folder });
  const { periods, fitted } = saved;
  const { description } = await loadBackend();
  const model = await createModel(app, config, fitted, restoreLexicon(saved.words));
  model.load(saved.weights);
  return { app, config, periods, fitted, model, backend: description, dispose: () => model.dispose?.() };
}
