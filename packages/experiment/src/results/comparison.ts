import { join } from 'node:path';
import { accuracyDifference, argmax, mean } from '@openbell/evaluate';
import type { ModelRow, ReportData } from '@openbell/report';
import { writeJson } from '../folder/atomic';
import { baselineNames, verdictOn } from './cards';
import { FILES } from './files';
import { readRun, type StoredRun, writeReport, writeStored } from './report-files';
import { type Entry, entriesOf } from './seeds';
import { baselineRows, groupRows, headerFacts } from './tables';
import { compareTrading } from './trading-view';
import type { ComparedRun, ComparisonResults, ComparisonRow } from './types';

const SIMPLE_MODELS = ['majority', 'random', 'context-only'];

/** The model that did best on validation, leaving aside those that read no news if there is any other. */
function bestOnValidation(models: ReadonlyMap<string, readonly StoredRun[]>): string {
  const merit = ([model, runs]: [string, readonly StoredRun[]]): number =>
    mean(runs.map(({ metrics }) => metrics.validation.accuracy)) - Number(SIMPLE_MODELS.includes(model));
  return [...models.keys()][argmax([...models].map(merit))];
}

function tableRow(row: ComparisonRow, main: string, baseline: string): ModelRow {
  const { model, seeds, averaged, samples, spread, mcc, macroF1, auc, brier } = row;
  const figures = { samples, accuracy: { value: row.accuracy, interval: row.interval }, mcc, macroF1, auc, brier };
  if (averaged) {
    const { overBaseline, overMain } = row;
    return { name: model, note: 'seeds averaged', role: 'average', ...figures, overBaseline, overMain };
  }
  return {
    name: model,
    ...figures,
    ...(seeds > 1 && { note: `mean of ${seeds} seeds`, spread }),
    ...(model === baseline ? { role: 'baseline' } : { overBaseline: row.overBaseline }),
    ...(model === main ? { role: 'main' } : { overMain: row.overMain }),
  };
}

/**
 * Writes comparison.json and report.html from finished run folders, with the models in the order of `runs`.
 * The verdict is on `main`, which defaults to the model that did best on validation.
 */
export async function writeComparison(
  folder: string,
  runs: readonly ComparedRun[],
  options: { main?: string } = {},
): Promise<ComparisonResults> {
  const models = new Map<string, StoredRun[]>();
  for (const run of runs) models.set(run.model, [...(models.get(run.model) ?? []), await readRun(run.folder)]);
  const main = options.main && models.has(options.main) ? options.main : bestOnValidation(models);
  const mainRuns = models.get(main) ?? [];
  const [{ facts, metrics, report: details }] = mainRuns;

  const { entries: mainEntries, rows: mainRows } = await entriesOf(main, mainRuns);
  const [{ cards }] = mainEntries;
  const entries: Entry[] = [];
  for (const [model, seeds] of models)
    entries.push(...(model === main ? mainEntries : (await entriesOf(model, seeds)).entries));
  const rows = entries.map((entry) => ({ ...entry.row, overMain: accuracyDifference(entry.cards.model, cards.model) }));

  const split = metrics.test ? 'test' : 'validation';
  const baseline = baselineNames(mainRows, facts);
  const { sentence: verdict, outcome } = verdictOn(cards, split, baseline.phrase, facts);
  // Averaging seeds that all agree shows nothing new.
  const shown = rows.filter(
    ({ averaged, accuracy }, i) => !averaged || rows[i - 1].spread > 0 || rows[i - 1].accuracy !== accuracy,
  );
  const run = `${main}, seed ${facts.seed}`;
  const page: ReportData = {
    ...details,
    title: `${models.size} models compared, on ${facts.simulated ? 'simulated data' : facts.market}`,
    verdict,
    outcome,
    facts: headerFacts(mainRuns.length > 1 ? `${main}, mean of ${mainRuns.length} seeds` : run, split, cards, facts),
    models: [
      ...baselineRows(mainRows, cards, baseline.name).filter(({ name }) => !models.has(name)),
      ...shown.map((row) => tableRow(row, main, baseline.name)),
    ],
    groups: groupRows(rows.filter(({ model }) => model === main || !SIMPLE_MODELS.includes(model))),
    trading: compareTrading(models, mainRuns[0]),
    learning: details.learning && { ...details.learning, run },
    diagnostics: details.diagnostics && { ...details.diagnostics, run },
    attention: details.attention && { ...details.attention, run },
  };
  await writeStored(folder, { report: page });
  const report = await writeReport(folder, page);

  const results = { verdict, outcome, main, baseline: baseline.name, split, simulated: facts.simulated, rows } as const;
  await writeJson(join(folder, FILES.comparison), results);
  return { ...results, report };
}
