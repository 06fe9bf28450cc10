import { lineChart } from '../charts';
import { difference, finePercent, percent, ratio, signedFinePercent, signedPercent } from '../format';
import { html } from '../html';
import { notes, type Section, table } from '../layout';
import type { Trading } from '../types';

export function tradingSection(trading: Trading): Section {
  // The lines that show come first, and so get the colours that differ most.
  const ordered = trading.strategies.toSorted((a, b) => Number(a.hidden ?? false) - Number(b.hidden ?? false));
  const lines = ordered.map(({ name, equity, isBenchmark, hidden }) => ({
    name,
    hidden,
    values: equity.map((worth) => worth - 1),
    dashed: isBenchmark,
  }));
  return {
    title: 'Trading simulation',
    lead: html`At each open, hold the stocks with the highest P(up) − P(down) in equal weights until the next open.
    Yearly figures are scaled up from ${trading.days.length - 1} trading days.`,
    body: [
      lineChart('Cumulative return', { x: trading.days, lines, unit: '%', tall: true }),
      table(trading.strategies, [
        { title: 'Portfolio', kind: 'name', cell: ({ name }) => name },
        { title: 'Return', cell: ({ equity }) => signedPercent(equity[equity.length - 1] - 1) },
        { title: 'A year', cell: ({ annualReturn }) => signedPercent(annualReturn) },
        { title: 'Over the universe, a day', cell: ({ excess }) => difference(excess, signedFinePercent) },
        { title: 'Sharpe', cell: ({ sharpe }) => ratio(sharpe) },
        { title: 'Drawdown', cell: ({ drawdown }) => percent(drawdown) },
        { title: 'Turnover a day', cell: ({ turnover }) => percent(turnover) },
        {
          title: 'Gain gone at a cost of',
          cell: ({ breakEvenCost }) => (breakEvenCost === 0 ? 'no gain' : finePercent(breakEvenCost)),
        },
      ]),
      notes(trading.notes),
    ],
  };
}
