import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Cell, readCsv, writeCsv } from '@openbell/market';
import { INDEX, type Label } from '@openbell/samples';
import { damaged, FILES, finishedFile } from './files';
import type { StoredRun } from './report-files';
import { mapSplits, type Prediction, type Row, rowsOf, scoreOf, type Splits } from './rows';

const SPLITS = ['validation', 'test'] as const;
/** The order of the probabilities' columns, which puts the third class last. */
const COLUMNS: readonly Label[] = ['down', 'up', 'preserve'];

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
