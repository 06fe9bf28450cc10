import { join } from 'node:path';
import type { ReportData } from '@openbell/report';
import type { Sample } from '@openbell/samples';
import { writeJson } from '../folder/atomic';
import { assess } from './assess';
import { attentionOf } from './attention';
import { accountView, stockGraphView } from './data-view';
import { FILES } from './files';
import { writePredictions } from './prediction-files';
import { quietSpells } from './quiet-spells';
import { writeReport, writeStored } from './report-files';
import { factsOf, predictionsOf, rowsOf } from './rows';
import { writeTrades } from './trading';
import type { FinishedRun, RunResults } from './types';

/**
 * Evaluates a run and writes predictions.csv, the backtest's files, report.html and, last of all, metrics.json.
 * A run inside a comparison or a sweep passes `report: false`; `rewriteReport` can write its page later.
 */
export async function writeResults<S extends Sample>(
  folder: string,
  run: FinishedRun<S>,
  { report = true }: { report?: boolean } = {},
): Promise<RunResults> {
  const { classes, data, training } = run;
  const predictions = {
    validation: predictionsOf(run.validation, classes.length),
    test: run.test && predictionsOf(run.test, classes.length),
  };
  await writePredictions(folder, predictions, classes);

  const facts = factsOf(run, predictions.validation);
  const assessed = assess(rowsOf(predictions, facts), facts, data, `${run.model}, seed ${run.seed}`);
  if (assessed.backtest) await writeTrades(folder, assessed.backtest);

  const page: ReportData = {
    ...assessed.report,
    learning: { history: training.history, bestEpoch: training.bestEpoch },
    attention: attentionOf(run, run.test ?? run.validation),
    graph: run.graph && stockGraphView(run.graph, data),
    quiet: quietSpells(data),
    data: accountView(run.account),
  };
  await writeStored(folder, { report: page, run: facts });
  const path = report ? await writeReport(folder, page) : undefined;

  const metrics = { ...assessed.metrics, ...training, ...run.extra };
  await writeJson(join(folder, FILES.metrics), metrics);
  return { metrics, verdict: metrics.verdict, report: path };
}
