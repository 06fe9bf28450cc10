import { barChart, diagonalChart } from '../charts';
import { coefficient, count, difference, percent, points, ratio } from '../format';
import { type Html, html } from '../html';
import { panel, panels, type Section, table } from '../layout';
import type { Diagnostics, RankingRow } from '../types';

function confusionMatrix(confusion: Diagnostics['confusion'], classes: readonly string[]): Html {
  const rows = confusion.map((counts, actual) => {
    const total = counts.reduce((sum, samples) => sum + samples, 0);
    const cells = counts.map((samples) => {
      const share = total > 0 ? samples / total : 0;
      return html`<td style="--weight:${share.toFixed(2)}">${count(samples)}<small>${percent(share)}</small></td>`;
    });
    return html`<tr>
      <th>was ${classes[actual]}</th>
      ${cells}
    </tr>`;
  });
  return html`<table class="confusion">
    <tr>
      <th></th>
      ${classes.map((name) => html`<th>said ${name}</th>`)}
    </tr>
    ${rows}
  </table>`;
}

function quantileChart({ name, quantiles }: RankingRow): Html {
  return barChart(`${name}, less the day’s mean`, {
    axis: 'Score quantile, lowest first',
    x: quantiles.map((_, group) => String(group + 1)),
    name: 'mean return',
    values: quantiles.map(({ excess }) => excess),
    unit: '%',
  });
}

export function diagnosticsSection(
  { confusion, calibration, rankings }: Diagnostics,
  classes: readonly string[],
): Section {
  const last = classes[classes.length - 1];
  const ranked = rankings.filter(({ days }) => days > 0);
  return {
    title: 'Calls and scores',
    lead: html`Where the calls went wrong, whether the probabilities came true, and whether the scores put each day’s
    stocks in order. The information coefficient (IC) is the mean daily correlation of score and return, on days with
    five or more stocks that have news.`,
    body: [
      panels(
        panel('Confusion matrix', confusionMatrix(confusion, classes)),
        calibration.bins.length > 0 &&
          diagonalChart(
            `Calibration: how often it was ${last}, ${points(calibration.error)} points off on average`,
            `Probability given to ${last}`,
            `was ${last}`,
            calibration.bins.map(({ predicted, observed }) => [predicted, observed]),
          ),
        ranked.map(quantileChart),
      ),
      ranked.length > 0 &&
        table(ranked, [
          { title: 'Score against', kind: 'text', cell: ({ name }) => name },
          { title: 'IC', cell: ({ ic }) => difference(ic, coefficient) },
          { title: 'Rank IC', cell: ({ rankIc }) => difference(rankIc, coefficient) },
          { title: 'ICIR', cell: ({ icir }) => ratio(icir) },
          { title: 'Days', cell: ({ days }) => count(days) },
        ]),
    ],
  };
}
