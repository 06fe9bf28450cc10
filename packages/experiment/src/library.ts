import type { App } from './app';
import { type Overrides, readConfig, resolveConfig } from './config/resolve';
import type { Settings } from './config/tidy';
import type { Forecast } from './predict/forecast';
import { load, type LoadedRun } from './predict/load';
import { predict, type PredictOptions } from './predict/predict';
import { train, type TrainedRun, type TrainOptions } from './train';

/** An app's commands as functions. They print nothing, and throw an `InputError` where a command exits with 2. */
export interface Library {
  /** Trains on a config file, or on a config given as an object, whose paths are relative to the working folder. */
  train(config: string | Settings, options?: TrainOptions & Pick<Overrides, 'set'>): Promise<TrainedRun>;
  /** Opens a run folder for any number of predictions. Call `dispose` when done with it. */
  load(folder: string): Promise<LoadedRun>;
  /** Ranks the stocks for one open, with a run that is open already or with a run folder. */
  predict(run: LoadedRun | string, options: PredictOptions): Promise<Forecast>;
}

export function libraryOf(app: App): Library {
  return {
    async train(config, options = {}) {
      const origin = { name: 'config', folder: '.' };
      const resolved =
        typeof config === 'string' ? readConfig(app, config, options) : resolveConfig(app, config, origin, options);
      return train(app, resolved, options);
    },
    load: (folder) => load(app, folder),
    async predict(run, options) {
      if (typeof run !== 'string') return predict(run, options);
      const loaded = await load(app, run);
      return predict(loaded, options).finally(loaded.dispose);
    },
  };
}
