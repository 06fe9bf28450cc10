import { join, resolve } from 'node:path';
import { simulate, SIMULATED_FILES } from '@openbell/data-simulated';
import { InputError } from '@openbell/market';
import type { App } from './app';
import { applyOverrides, configToYaml, type Overrides, resolveConfig } from './config/resolve';
import { merge } from './config/tidy';
import { MARKETS } from './data/sources';
import { writeWhole } from './folder/atomic';
import { newFolder, withFolder } from './folder/claim';

export interface DemoOptions extends Pick<Overrides, 'set'> {
  /** A new or empty folder. By default a new one under `runs/`. */
  readonly out?: string;
}

/** Writes an app's simulated market and a config for it into a folder, and gives the paths of both. */
export async function writeDemo(app: App, { out, set }: DemoOptions = {}): Promise<{ folder: string; config: string }> {
  if (!app.demo) throw new InputError(`${app.name} has no demo. Train it on a config of your own.`);
  const { market, simulation, settings = {} } = app.demo;
  const written = applyOverrides(app, merge({ data: { market, simulated: true, ...SIMULATED_FILES } }, settings), {
    set,
  });
  const { data } = resolveConfig(app, written, { name: 'demo', folder: '.' });

  const folder = out ? resolve(out) : await newFolder(`${app.name}-demo`);
  const config = join(folder, 'config.yaml');
  await withFolder(folder, {}, async () => {
    await simulate(MARKETS[data.market].exchange, simulation).write(folder);
    await writeWhole(
      config,
      `# A simulated market with a planted signal. No real stock or news is in it.\n${configToYaml(written)}`,
    );
  });
  return { folder, config };
}
