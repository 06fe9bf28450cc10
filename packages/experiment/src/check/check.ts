import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Cell, InputError, type MarketAccount, writeCsv } from '@openbell/market';
import { type WordCoverage, wordCoverage } from '@openbell/samples';
import type { App } from '../app';
import type { DataConfig, MarketName } from '../config/data';
import type { Config } from '../config/schema';
import { buildSamples, readData, type Samples } from '../data/load';
import { filesOf, locate, pathsOf } from '../data/sources';
import type { Watch } from '../progress';
import {
  type GraphSummary,
  type NewsHours,
  newsHours,
  type StockCoverage,
  stockCoverage,
  summariseGraph,
} from './profile';
import { type SplitSummary, summariseSplits } from './splits';

export interface CheckOptions extends Pick<Watch, 'onProgress'> {
  /** A CSV file to write, with a row for each stock and day with news. */
  readonly samples?: string;
}

/** What the files hold, as a task sees them. */
export interface DataReport {
  readonly market: MarketName;
  readonly simulated: boolean;
  readonly account: MarketAccount;
  readonly hours: NewsHours;
  readonly coverage: readonly StockCoverage[];
  readonly splits: readonly SplitSummary[];
  /** The moves at which `down` ends and `up` begins, where they are the same for all stocks. */
  readonly thresholds?: readonly [number, number];
  readonly words: WordCoverage;
  readonly graph?: GraphSummary;
  readonly samplesFile?: string;
}

/** Reads a config's data and says what was read, dropped and labelled. It trains nothing, and never loads tfjs. */
export async function check(app: App, config: Config, options: CheckOptions = {}): Promise<DataReport> {
  const samplesFile = options.samples && resolve(options.samples);
  if (samplesFile) await refuseInput(samplesFile, config.data);
  const samples = buildSamples(app, config, await readData(config.data, options), options);
  const words = await wordCoverage(samples.trainingNews, samples.data.news, {
    ...config.data,
    ...config.data.word2vec,
  });
  if (samplesFile) await writeCsv(samplesFile, ['date', 'code', 'split', 'move', 'label', 'news'], rowsOf(samples));
  return {
    market: config.data.market,
    simulated: config.data.simulated ?? false,
    account: samples.account,
    hours: newsHours(samples.data),
    coverage: stockCoverage(samples),
    splits: summariseSplits(samples),
    thresholds: samples.fitted.thresholds,
    words,
    graph: samples.fitted.graph && summariseGraph(samples.fitted.graph),
    samplesFile,
  };
}

function* rowsOf({ rows, task }: Samples): Generator<Cell[]> {
  for (const { sample, split, move, label } of rows) {
    if (sample.news === 0) continue;
    yield [sample.day, sample.code, split, move, label === undefined ? '' : task.classes[label], sample.news];
  }
}

async function refuseInput(output: string, data: DataConfig): Promise<void> {
  if (!existsSync(output)) return;
  const real = realpathSync(output);
  for (const [key, paths] of pathsOf(await locate(data))) {
    if (filesOf(key, paths).some((file) => realpathSync(file) === real)) {
      throw new InputError(`${output} is one of the files of data.${key}. Write the samples to another file.`);
    }
  }
}
