import { accuracyDifference, argmax, mean, standardDeviation } from '@openbell/evaluate';
import { Average } from './average';
import { type Cards, cardsOf, type ExtraGroup, extraCards, poolCards, withNews } from './cards';
import { groupMetrics, quality, rankingOf } from './figures';
import { readRows } from './prediction-files';
import type { StoredRun } from './report-files';
import { isLabelled, type Row } from './rows';
import type { ComparisonRow, GroupMetrics, SplitMetrics } from './types';

/** A row of a comparison, with the calls that it takes to pair it with another. */
export interface Entry {
  readonly row: Omit<ComparisonRow, 'overMain'>;
  readonly cards: Cards;
}

/** The entry of one model's seeds and, if it has several, that of their averaged prediction. */
export async function entriesOf(
  model: string,
  runs: readonly StoredRun[],
): Promise<{ entries: Entry[]; rows: readonly Row[] }> {
  const { task, classes } = runs[0].facts;
  const [averaged, averagedValidation] = [new Average(classes.length), new Average(classes.length)];
  const seedCards: Cards[] = [];
  const extras: Record<ExtraGroup, Cards>[] = [];
  for (const run of runs) {
    const { validation, test = validation } = await readRows(run);
    const main = withNews(test);
    averaged.add(main, run.folder);
    averagedValidation.add(withNews(validation).filter(isLabelled), run.folder);
    seedCards.push(cardsOf(main, classes.length));
    if (task === 'overnight') extras.push(extraCards(test));
  }

  const figures = runs.map(({ metrics }) => metrics.test ?? metrics.validation);
  const over = (figure: (metrics: SplitMetrics) => number): number => mean(figures.map(figure));
  const common = (
    cards: Cards,
  ): Pick<ComparisonRow, 'model' | 'seeds' | 'samples' | 'accuracy' | 'interval' | 'overBaseline'> => {
    const { samples, accuracy, interval } = groupMetrics(cards);
    const overBaseline = accuracyDifference(cards.model, cards.baseline);
    return { model, seeds: runs.length, samples, accuracy, interval, overBaseline };
  };

  const rows = averaged.rows();
  const cards = poolCards(seedCards);
  const seeds: Entry['row'] = {
    ...common(cards),
    averaged: false,
    spread: standardDeviation(figures.map(({ accuracy }) => accuracy)),
    mcc: over(({ mcc }) => mcc),
    mccSpread: standardDeviation(figures.map(({ mcc }) => mcc)),
    macroF1: over(({ macroF1 }) => macroF1),
    auc: over(({ auc }) => auc),
    brier: over(({ brier }) => brier),
    ic: over(({ ranking }) => ranking.ic.value),
    rankIc: over(({ ranking }) => ranking.rankIc.value),
    validationAccuracy: mean(runs.map(({ metrics }) => metrics.validation.accuracy)),
    groups: extras.length > 0 ? groupsOverSeeds(extras) : undefined,
  };
  if (runs.length === 1) return { entries: [{ row: seeds, cards }], rows };

  const jointCards = cardsOf(rows, classes.length);
  const { ic, rankIc } = rankingOf(rows);
  const validation = averagedValidation.rows();
  const joint: Entry['row'] = {
    ...common(jointCards),
    ...quality(jointCards.model, rows.filter(isLabelled)),
    ...{ averaged: true, spread: NaN, mccSpread: NaN, ic: ic.value, rankIc: rankIc.value },
    validationAccuracy: mean(validation.map(({ label, probabilities }) => Number(label === argmax(probabilities)))),
  };
  return {
    entries: [
      { row: seeds, cards },
      { row: joint, cards: jointCards },
    ],
    rows,
  };
}

function groupsOverSeeds(seeds: readonly Record<ExtraGroup, Cards>[]): Record<string, GroupMetrics> {
  const groups = Object.keys(seeds[0]) as ExtraGroup[];
  return Object.fromEntries(groups.map((group) => [group, groupMetrics(poolCards(seeds.map((seed) => seed[group])))]));
}
