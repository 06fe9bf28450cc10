import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type Cell, InputError, readCsv, writeCsv } from '@openbell/market';
import { renderReport, type ReportData } from '@openbell/report';
import { INDEX, type Label } from '@openbell/samples';
import { writeWhole } from '../folder/atomic';
import { mapSplits, type Prediction, type Row, rowsOf, type RunFacts, scoreOf, type Splits } from './rows';
import type { Metrics } from './types';

export const FILES = {
  predictions: 'predictions.csv',
  index: 'index-predictions.csv',
  contextOnly: 'context-only-predictions.csv',
  holdings: 'holdings.csv',
  trades: 'trades.csv',
  metrics: 'metrics.json',
  comparison: 'comparison.json',
  stored: 'report.json',
  report: 'report.html',
} as const;

const VERSION = 1;
const SPLITS = ['validation', 'test'] as const;
/** The order of the probabilities' columns, which puts the third class last. */
const COLUMNS: readonly Label[] = ['down', 'up', 'preserve'];

function damaged(place: string): InputError {
  return new InputError(`${place} is damaged: it is not as the run wrote it. Restore it from a copy, or train again.`);
}

/** Writes the stocks' predictions, and the index's in a file of their own. */
export async function writePredictions(
  folder: string,
  splits: Splits<Prediction>,
  classes: readonly Label[],
): Promise<void> {
  const stocks = mapSplits(splits, (rows) => rows.filter(({ code }) => code !== INDEX));
  const index = mapSplits(splits, (rows) => rows.filter(({ code }) => code === INDEX));
  await writeTable(join(folder, FILES.predictions), stocks, classes);
  if (index.validation.length || index.test?.length) await writeTable(join(folder, FILES.index), index, classes);
  if ((splits.test ?? splits.validation)[0]?.contextOnly) {
    const baseline = mapSplits(splits, (rows) => rows.map((row) => ({ ...row, probabilities: row.contextOnly ?? [] })));
    await writeTable(join(folder, FILES.contextOnly), baseline, classes);
  }
}

function writeTable(path: string, splits: Splits<Prediction>, classes: readonly Label[]): Promise<void> {
  const names = COLUMNS.filter((name) => classes.includes(name));
  const order = names.map((name) => classes.indexOf(name));
  function* lines(): Generator<Cell[]> {
    for (const split of SPLITS) {
      for (const row of splits[split] ?? []) {
        const { day, code, news, move, label = -1, probabilities } = row;
        yield [day, code, split, news, move, classes[label], scoreOf(row), ...order.map((k) => probabilities[k])];
      }
    }
  }
  const header = ['date', 'code', 'split', 'news', 'move', 'label', 'score', ...names.map((name) => `p_${name}`)];
  return writeCsv(path, header, lines());
}

async function readTable(path: string, classes: readonly Label[]): Promise<Required<Splits<Prediction>>> {
  const splits: Record<string, Prediction[]> = { validation: [], test: [] };
  const columns = classes.map((name) => `p_${name}`);
  const number = (cell?: string): number => (cell ? Number(cell) : NaN);
  (await readCsv(path)).forEach((record, row) => {
    const probabilities = columns.map((column) => number(record[column]));
    const label = record.label ? classes.indexOf(record.label as Label) : undefined;
    if (!splits[record.split] || label === -1 || probabilities.some(Number.isNaN)) {
      throw damaged(`${path}, line ${row + 2},`);
    }
    const { date: day, code, news, move } = record;
    splits[record.split].push({ day, code, news: number(news), move: number(move), label, probabilities });
  });
  return { validation: splits.validation, test: splits.test };
}

/** report.json: all that the page shows, and for a single run what it takes to evaluate it again. */
interface Stored {
  readonly report: ReportData;
  readonly run?: RunFacts;
}

export function writeStored(folder: string, stored: Stored): Promise<void> {
  return writeWhole(join(folder, FILES.stored), `${JSON.stringify({ version: VERSION, ...stored })}\n`);
}

function finishedFile(folder: string, name: string): string {
  const path = join(folder, name);
  if (existsSync(path)) return path;
  throw new InputError(
    `${folder} has no ${name}. Give the folder of a run, a comparison or a sweep that has finished.`,
  );
}

async function readJson<T>(folder: string, name: string): Promise<T> {
  const path = finishedFile(folder, name);
  const text = await readFile(path, 'utf8');
  try {
    return JSON.parse(text, (_, value) => value ?? NaN);
  } catch {
    throw damaged(path);
  }
}

async function readStored(folder: string): Promise<Stored> {
  const stored = await readJson<Stored & { version: number }>(folder, FILES.stored);
  const path = join(folder, FILES.stored);
  if (stored.version > VERSION) {
    throw new InputError(
      `${path} has format ${stored.version}, and this openbell reads format ${VERSION}. Update openbell.`,
    );
  }
  if (!stored.report?.models) throw damaged(path);
  return stored;
}

/** A finished run, without its predictions. */
export interface StoredRun {
  readonly folder: string;
  readonly facts: RunFacts;
  readonly metrics: Metrics;
  readonly report: ReportData;
}

export async function readRun(folder: string): Promise<StoredRun> {
  const { run, report } = await readStored(folder);
  if (!run) throw new InputError(`${folder} holds a comparison or a sweep. Give the folder of one run.`);
  return { folder, facts: run, report, metrics: await readJson<Metrics>(folder, FILES.metrics) };
}

/** A run's rows, as they were when it was first evaluated. */
export async function readRows({ folder, facts, metrics }: StoredRun): Promise<Splits<Row>> {
  const optional = async (name: string): Promise<Required<Splits<Prediction>> | undefined> =>
    existsSync(join(folder, name)) ? readTable(join(folder, name), facts.classes) : undefined;
  const stocks = await readTable(finishedFile(folder, FILES.predictions), facts.classes);
  const index = await optional(FILES.index);
  const context = await optional(FILES.contextOnly);
  const joined = (split: (typeof SPLITS)[number]): Prediction[] => {
    const rows = stocks[split].concat(index?.[split] ?? []);
    if (rows.length !== facts.rows[split]) throw damaged(join(folder, FILES.predictions));
    if (!context) return rows;
    if (context[split].length !== rows.length) throw damaged(join(folder, FILES.contextOnly));
    return rows.map((row, i) => ({ ...row, contextOnly: context[split][i].probabilities }));
  };
  return rowsOf({ validation: joined('validation'), test: metrics.test && joined('test') }, facts);
}

export async function writeReport(folder: string, report: ReportData): Promise<string> {
  const path = resolve(folder, FILES.report);
  await writeWhole(path, renderReport(report));
  return path;
}

/** Writes the report of a run, a comparison or a sweep again from its folder alone, and gives its path. */
export async function rewriteReport(folder: string): Promise<string> {
  return writeReport(folder, (await readStored(folder)).report);
}
