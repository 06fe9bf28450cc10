// Which part of each model earns its place, on simulated markets: simulated.ts FOLDER [STUDY...]
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type App, compare, readConfig, writeDemo } from '@openbell/experiment';
import { app as han } from '@openbell/han';
import { app as lstmRgcn } from '@openbell/lstm-rgcn';

interface Study {
  readonly app: App;
  readonly market: NonNullable<App['demo']>['simulation'];
  /** By default, the paper's table. */
  readonly models?: string[];
  /** Changes to the demo's settings. */
  readonly set?: string[];
}

const SEEDS = 5;
const SESSIONS = 300;
const STUDIES: Record<string, Study> = {
  han: { app: han, market: { days: 200 }, set: ['train.epochs=5'] },
  rumours: { app: han, market: { rumours: 3 }, models: ['news-rnn', 'news-att'] },
  lag: { app: han, market: { lag: 4 }, models: ['news-rnn', 'temp-att'] },
  noise: { app: han, market: { noise: 0.5, days: 200 }, models: ['han', 'han-spl'] },
  'lstm-rgcn': { app: lstmRgcn, market: { days: 200 }, set: ['train.epochs=2'] },
  quiet: {
    app: lstmRgcn,
    market: { days: 200, rumours: 0 },
    set: ['train.epochs=2'],
    models: ['lstm-rgcn-paper', 'lstm-rgcn'],
  },
};

const [out, ...chosen] = process.argv.slice(2);
const percent = (share: number): string => (100 * share).toFixed(1);
const range = ([low, high]: readonly number[]): string => `${percent(low)} to ${percent(high)}`;

for (const name of chosen.length > 0 ? chosen : Object.keys(STUDIES)) {
  const { app, market, models, set } = STUDIES[name];
  const folder = join(out, name);
  const demo = app.demo && { ...app.demo, simulation: { days: SESSIONS, ...market } };
  if (!existsSync(folder)) await writeDemo({ ...app, demo }, { out: folder, set });
  const config = readConfig(app, join(folder, 'config.yaml'));
  const { rows, main } = await compare(app, config, { models, seeds: SEEDS, out: join(folder, 'compared') });
  console.log(`\n${name}, simulated: model | accuracy ± spread | interval | over ${main} | stocks without news`);
  for (const { model, accuracy, spread, interval, overMain, groups } of rows.filter(({ averaged }) => !averaged)) {
    const paired = `${percent(overMain.value)} (${range(overMain.interval)})`;
    const quiet = groups ? percent(groups.quiet.accuracy) : '';
    console.log([model, `${percent(accuracy)} ± ${percent(spread)}`, range(interval), paired, quiet].join(' | '));
  }
}
