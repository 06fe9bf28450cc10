// Saves a small run of each app in the current model format, for the tests: pnpm exec tsx tools/save-runs.ts
// Once a format is released its runs stay as they are, since they stand for the runs that users have.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type App, MODEL_FORMAT, readConfig, train, writeDemo } from '@openbell/experiment';
import { app as han } from '@openbell/han';
import { app as lstmRgcn } from '@openbell/lstm-rgcn';
import { readCsv, writeCsv } from '@openbell/tables';
import { tokenize } from '@openbell/text/words';

const MARKET = { days: 130, sectors: 2, stocksPerSector: 3 };
const [SINCE, OPEN] = ['2021-05-10', '2021-06-24'];

async function copyRows(from: string, to: string, keep: (row: Record<string, string>) => boolean): Promise<void> {
  const rows = (await readCsv(from)).filter(keep);
  await writeCsv(to, Object.keys(rows[0]), rows.map(Object.values));
}

/** A file of vectors for the words of the news. It is not saved, as a run must do without it. */
async function writeVectors(news: string, path: string): Promise<void> {
  const words = new Set((await readCsv(news)).flatMap(({ headline }) => tokenize(headline)));
  const numbers = (k: number): string[] => [1, 2, 3, 4].map((i) => Math.sin(k * k + i * k).toFixed(3));
  writeFileSync(path, [...words].map((word, k) => `${word} ${numbers(k + 1).join(' ')}\n`).join(''));
}

async function saveRun(app: App, sizes: string[], work: string): Promise<void> {
  const demo = { market: app.demo?.market ?? 'us', simulation: MARKET };
  const { config: path } = await writeDemo({ ...app, demo }, { out: work });
  const set = [...sizes, 'train.epochs=3', 'train.learningRate=0.02', `data.vectors=${join(work, 'vectors.txt')}`];
  const config = readConfig(app, path, { set });
  const [news, prices] = [String(config.data.news), String(config.data.prices)];
  await writeVectors(news, String(config.data.vectors));
  const { folder } = await train(app, config, { out: join(work, 'run'), report: false });

  const saved = fileURLToPath(new URL(`../test/fixtures/format-${MODEL_FORMAT}/${app.name}`, import.meta.url));
  rmSync(saved, { recursive: true, force: true });
  cpSync(join(folder, 'model'), join(saved, 'model'), { recursive: true });
  await copyRows(news, join(saved, 'simulated-news.csv'), ({ time }) => time >= SINCE && time < `${OPEN}T02`);
  await copyRows(prices, join(saved, 'simulated-prices.csv'), ({ date }) => date >= SINCE && date < OPEN);
  await copyRows(join(folder, 'predictions.csv'), join(saved, 'predictions.csv'), ({ date }) => date === OPEN);
}

const work = mkdtempSync(join(tmpdir(), 'openbell-'));
try {
  await saveRun(han, ['model.hidden=4', 'model.attention=4', 'model.mlp=4'], join(work, 'han'));
  await saveRun(lstmRgcn, ['model.hidden=4'], join(work, 'lstm-rgcn'));
} finally {
  rmSync(work, { recursive: true });
}
