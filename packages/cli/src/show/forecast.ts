import type { Forecast, StockForecast } from '@openbell/experiment';
import { count, fixed, percent, place, table } from './text';

const HEADLINE_LENGTH = 90;

/** The ranked table, with the news that weighed most beside each stock, or else the neighbours that have news. */
export function showForecast({ date, model, simulated, classes, predictions }: Forecast): string[] {
  const title = `${model}${simulated ? ', trained on simulated data,' : ''} for the open of ${date}`;
  if (predictions.length === 0) return [title, 'No stock has news in its window.'];
  const header = ['rank', 'code', 'score', ...classes, 'news', 'weighed most'];
  const rows = predictions.map((row) => [
    ...[String(row.rank), row.code, fixed(row.score)],
    ...classes.map((label) => percent(row[`p_${label}`])),
    ...[String(row.news), reason(row)],
  ]);
  return [title, ...table([header, ...rows], [1, header.length - 1])];
}

export function showDropped({ dropped }: Forecast): string[] {
  return dropped.map(
    ({ source, reason, count: rows, example }) =>
      `${source}: dropped ${count(rows)}: ${reason}, such as ${place(example)}`,
  );
}

function reason({ headlines, neighbours }: StockForecast): string {
  if (headlines.length === 0) {
    return neighbours.length > 0 ? `news of ${neighbours.map(({ code }) => code).join(', ')}` : '';
  }
  const letters = [...headlines[0].headline.replace(/\s+/g, ' ')];
  return letters.slice(0, HEADLINE_LENGTH).join('') + (letters.length > HEADLINE_LENGTH ? '…' : '');
}
