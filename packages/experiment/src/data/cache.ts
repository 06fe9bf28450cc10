import type { Lexicon } from '@openbell/samples';
import type { App } from '../app';
import type { Config } from '../config/schema';
import type { Watch } from '../progress';
import { digestFiles } from './digest';
import { buildSamples, type Samples } from './load';
import { locate } from './sources';
import { readStored } from './stored';
import { fitWords } from './words';

/**
 * Keeps the latest result of each step from files to a lexicon, so that runs in one process share their data.
 * It takes the files to stay as they are while it lives.
 */
export class DataCache {
  private readonly latest = new Map<string, { key: string; value: unknown }>();

  private async remember<T>(step: string, inputs: unknown, make: () => T | Promise<T>): Promise<T> {
    const key = JSON.stringify(inputs);
    if (this.latest.get(step)?.key !== key) {
      this.latest.delete(step);
      this.latest.set(step, { key, value: await make() });
    }
    return this.latest.get(step)?.value as T;
  }

  digests({ data }: Config): Promise<Record<string, string>> {
    return this.remember('digests', data, async () => digestFiles(await locate(data)));
  }

  samples(app: App, config: Config, watch: Watch): Promise<Samples> {
    return this.remember('samples', sampleInputs(app, config), async () => {
      const read = await this.remember('read', config.data, async () =>
        readStored(config.data, await this.digests(config), watch),
      );
      return buildSamples(app, config, read, watch);
    });
  }

  lexicon(app: App, config: Config, watch: Watch, method?: number): Promise<Lexicon> {
    return this.remember('lexicon', [sampleInputs(app, config), method], async () =>
      fitWords(config.data, await this.samples(app, config, watch), watch, method),
    );
  }
}

/** An app's task may read any setting but the model's name and how it is trained. */
function sampleInputs(app: App, { data, split, labels, model }: Config): unknown {
  return [app.name, data, split, labels, { ...model, name: undefined }];
}
