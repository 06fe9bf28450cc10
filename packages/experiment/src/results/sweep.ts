import { join } from 'node:path';
import { accuracy, mean, total } from '@openbell/evaluate';
import type { Day } from '@openbell/market';
import type { ReportData, Search } from '@openbell/report';
import { writeJson } from '../folder/atomic';
import { assess } from './assess';
import { Average } from './average';
import { cardsOf, withNews } from './cards';
import { countOf } from './figures';
import { FILES } from './files';
import { readRows, writePredictions } from './prediction-files';
import { readRun, type StoredRun, writeReport, writeStored } from './report-files';
import type { Row, Splits } from './rows';
import { writeTrades } from './trading';
import type { FinishedSweep, Fold, RunResults } from './types';

/** A fold with the mean prediction of its seeds. */
interface ReadFold extends Splits<Row> {
  readonly fold: Fold;
  readonly runs: readonly StoredRun[];
}

async function readFold(fold: Fold): Promise<ReadFold> {
  const runs = await Promise.all(fold.runs.map(readRun));
  const [{ facts, metrics }] = runs;
  const [validation, test] = [new Average(facts.classes.length), new Average(facts.classes.length)];
  for (const run of runs) {
    const rows = await readRows(run);
    validation.add(rows.validation, run.folder);
    test.add(rows.test ?? [], run.folder);
  }
  return { fold, runs, validation: validation.rows(), test: metrics.test && test.rows() };
}

/** Each fold's rows up to where the next fold's begin, so that no day counts twice. */
function withoutOverlap(folds: readonly ReadFold[], split: keyof Splits<Row>): Row[][] {
  return folds.map(({ fold: { until }, [split]: rows = [] }, i) => {
    const next: Day | undefined = folds[i + 1]?.[split]?.[0]?.day;
    return rows.filter(({ day }) => (!next || day < next) && (!until || day <= until));
  });
}

function describeFold({ fold, runs }: ReadFold, rows: readonly Row[], isTest: boolean): Search['folds'][number] {
  const stocks = rows.filter(({ group }) => group !== 'index');
  const { model } = cardsOf(isTest ? withNews(rows) : [], runs[0].facts.classes.length);
  const settings = Object.entries(fold.settings).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return {
    from: stocks.at(0)?.day ?? '–',
    to: stocks.at(-1)?.day ?? '–',
    settings: settings.join(' ') || 'the config as it is',
    validationAccuracy: mean(runs.map(({ metrics }) => metrics.validation.accuracy)),
    samples: countOf(model),
    accuracy: accuracy(total(model)),
  };
}

/** Joins the folds' test predictions, and writes them with one evaluation, one backtest and one report. */
export async function writeSweep(
  folder: string,
  { tried, data, failed = [], ...sweep }: FinishedSweep,
): Promise<RunResults> {
  const folds: ReadFold[] = [];
  for (const fold of sweep.folds) folds.push(await readFold(fold));
  const hasTest = folds.some(({ test }) => test);
  const [validation, test] = [withoutOverlap(folds, 'validation'), withoutOverlap(folds, 'test')];
  const rows = { validation: validation.flat(), test: hasTest ? test.flat() : undefined };

  const { runs } = folds[folds.length - 1];
  const [{ facts, report: details }] = runs;
  // One fold's validation days may be another's test days, so the file holds only those that are reported.
  await writePredictions(folder, hasTest ? { ...rows, validation: [] } : rows, facts.classes);
  const name = runs.length > 1 ? `${facts.model}, ${runs.length} seeds averaged` : facts.model;
  const assessed = assess(rows, facts, data, name);
  if (assessed.backtest) await writeTrades(folder, assessed.backtest);

  const shown = hasTest ? test : validation;
  const search = { tried, failed, folds: folds.map((fold, i) => describeFold(fold, shown[i], hasTest)) };
  const run = `${folds.length > 1 ? 'the last fold’s' : 'the chosen'} settings, seed ${facts.seed}`;
  const page: ReportData = {
    ...details,
    ...assessed.report,
    facts: { ...assessed.report.facts, 'Settings tried': String(tried), Folds: String(folds.length) },
    search,
    learning: details.learning && { ...details.learning, run },
    attention: details.attention && { ...details.attention, run },
  };
  await writeStored(folder, { report: page });
  const report = await writeReport(folder, page);

  const chosen = search.folds.map((figures, i) => ({ ...figures, settings: folds[i].fold.settings }));
  const metrics = { ...assessed.metrics, tried, folds: chosen, failed };
  await writeJson(join(folder, FILES.metrics), metrics);
  return { metrics, verdict: metrics.verdict, report };
}
