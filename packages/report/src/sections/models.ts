import { coefficient, count, difference, percent, points, signedPoints, withInterval } from '../format';
import { type Html, html } from '../html';
import { type Section, table } from '../layout';
import type { GroupRow, ModelRow } from '../types';

/** Draws the rows' intervals on one scale, with a line at the baseline's accuracy. */
function intervalPlot(rows: readonly ModelRow[], baseline: ModelRow | undefined): (row: ModelRow) => Html {
  const ends = rows.flatMap(({ accuracy }) => accuracy.interval).filter(Number.isFinite);
  const [min, max] = [Math.min(...ends) - 0.005, Math.max(...ends) + 0.005];
  const at = (value: number): string => `${((100 * (value - min)) / (max - min)).toFixed(1)}%`;
  return ({ accuracy: { value, interval } }) =>
    html`<div class="interval" aria-hidden="true">
      ${baseline && html`<u style="left:${at(baseline.accuracy.value)}"></u>`}
      <i style="left:${at(interval[0])};right:calc(100% - ${at(interval[1])})"></i>
      <b style="left:${at(value)}"></b>
    </div>`;
}

export function modelsSection(rows: readonly ModelRow[]): Section {
  const has = (key: keyof ModelRow): boolean => rows.some((row) => row[key] !== undefined);
  const baseline = rows.find(({ role }) => role === 'baseline');
  const main = rows.find(({ role }) => role === 'main');
  const samplesDiffer = rows.some(({ samples }) => samples !== rows[0].samples);
  return {
    title: 'Models',
    lead: html`Accuracy on labelled stocks that have news. Intervals are 95%, resampled by blocks of days, since stocks
    move together. Differences are in points, paired by day.`,
    body: table(
      rows,
      [
        { title: 'Model', kind: 'name', cell: ({ name, note }) => html`${name}<small>${note}</small>` },
        { title: 'Accuracy', cell: ({ accuracy }) => withInterval(accuracy, percent) },
        { title: '', kind: 'plot', cell: intervalPlot(rows, baseline) },
        has('overBaseline') && {
          title: `Over ${baseline?.name ?? 'the baseline'}`,
          cell: ({ overBaseline }) => difference(overBaseline, signedPoints),
        },
        has('overMain') && {
          title: `Over ${main?.name ?? 'the main model'}`,
          cell: ({ overMain }) => difference(overMain, signedPoints),
        },
        has('spread') && { title: 'Seeds’ σ', cell: ({ spread }) => points(spread) },
        samplesDiffer && { title: 'Samples', cell: ({ samples }) => count(samples) },
        has('mcc') && { title: 'MCC', cell: ({ mcc }) => coefficient(mcc) },
        has('macroF1') && { title: 'Macro F1', cell: ({ macroF1 }) => coefficient(macroF1) },
        has('auc') && { title: 'AUC', cell: ({ auc }) => coefficient(auc) },
        has('brier') && { title: 'Brier', cell: ({ brier }) => coefficient(brier) },
      ],
      ({ role }) => role,
    ),
  };
}

export function groupsSection(rows: readonly GroupRow[]): Section {
  const startsGroup = (row: GroupRow): boolean => rows.find(({ group }) => group === row.group) === row;
  return {
    title: 'Beyond the main figure',
    lead: html`Associative inference calls stocks that have no news that night, and index inference the whole market. A
    label needs a large move, which nobody knows beforehand, so accuracy on all moves is here too.`,
    body: table(rows, [
      { title: 'On', kind: 'text', cell: (row) => startsGroup(row) && row.group },
      rows.some(({ model }) => model !== rows[0].model) && { title: 'Model', kind: 'name', cell: ({ model }) => model },
      { title: 'Accuracy', cell: ({ accuracy }) => withInterval(accuracy, percent) },
      { title: 'Majority', cell: ({ majority }) => percent(majority) },
      rows.some(({ contextOnly }) => contextOnly !== undefined) && {
        title: 'Context only',
        cell: ({ contextOnly }) => percent(contextOnly),
      },
      { title: 'Samples', cell: ({ samples }) => count(samples) },
    ]),
  };
}
