import { type MarketAccount, type MarketData, readMarket } from '@openbell/market';
import { buildDataset, type Dataset, requireLabels, type Sample } from '@openbell/samples';
import type { AnyFitted, App, AppTask } from '../app';
import type { DataConfig } from '../config/data';
import type { Config } from '../config/schema';
import type { Watch } from '../progress';
import { filesOf, locate, MARKETS, pathsOf, sourcesOf } from './sources';

export interface ReadData {
  readonly data: MarketData;
  readonly account: MarketAccount;
}

/** A market's files, as an app's task sees them. */
export interface Samples extends ReadData, Dataset<Sample, AnyFitted> {
  readonly task: AppTask;
}

/** Reads the files of a config's `data` section, or only what they say of the days in `span`. */
export async function readData(
  section: DataConfig,
  { onProgress }: Watch = {},
  span: { from?: string; newsFrom?: string; to?: string } = {},
): Promise<ReadData> {
  const located = await locate(section);
  // A wrong path should not have to wait until a million news items are read.
  for (const [key, paths] of pathsOf(located)) if (key !== 'news') filesOf(key, paths);
  const read = await readMarket(MARKETS[section.market], { ...sourcesOf(located), ...span });
  onProgress?.({ type: 'read', account: read.account });
  return read;
}

/** Splits the data and labels it. A split with nothing to learn from or to score is refused. */
export function buildSamples(app: App, config: Config, read: ReadData, { onProgress }: Watch = {}): Samples {
  const task = app.task(config);
  if (config.data.protocol && task.kind !== config.data.protocol) {
    onProgress?.({ type: 'warning', text: `data.protocol does not apply to ${app.name}, which keeps its own task.` });
  }
  const dataset = buildDataset(task, read.data, config.split);
  requireLabels(dataset);
  return { ...read, ...dataset, task };
}
