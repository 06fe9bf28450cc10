import { type Cell, type Code, csvLine, type Day } from '@openbell/market';
import type { Explanation, Label } from '@openbell/samples';
import type { SourceAccount } from '@openbell/tables';

/** One stock's row. It has `p_down` and `p_up`, and with three classes `p_preserve`. */
export interface StockForecast extends Partial<Record<`p_${Label}`, number>> {
  /** From 1, the highest score first. */
  readonly rank: number;
  readonly code: Code;
  readonly name?: string;
  /** `p_up − p_down`. */
  readonly score: number;
  /** How many stories of its own the stock has in the window. */
  readonly news: number;
  /** Whether the stock was there in training. */
  readonly seen: boolean;
  /** The news that weighed most, with its share of the attention. Models without attention give none. */
  readonly headlines: readonly { readonly time: string; readonly headline: string; readonly weight: number }[];
  /** The neighbours in the graph that have news, heaviest first. */
  readonly neighbours: NonNullable<Explanation['neighbours']>;
}

/** The ranked stocks for one open. */
export interface Forecast {
  readonly date: Day;
  readonly model: string;
  /** The model was trained on simulated data. */
  readonly simulated: boolean;
  readonly classes: readonly Label[];
  readonly predictions: readonly StockForecast[];
  /** What a reader should know before acting on the table. */
  readonly warnings: readonly string[];
  /** The rows that were left out of this morning's files, for any reason but their date. */
  readonly dropped: readonly (SourceAccount['dropped'][number] & { readonly source: string })[];
}

/** The table as CSV, with a byte order mark where a spreadsheet would need one. */
export function forecastCsv({ date, classes, predictions }: Forecast): string {
  const probabilities = classes.map((label) => `p_${label}` as const);
  const header = ['date', 'rank', 'code', 'name', 'score', ...probabilities, 'news', 'seen', 'headline', 'neighbours'];
  const rows = predictions.map((row): Cell[] => [
    ...[date, row.rank, row.code, row.name, row.score, ...probabilities.map((key) => row[key]), row.news, row.seen],
    ...[row.headlines[0]?.headline, row.neighbours.map(({ code }) => code).join(' ')],
  ]);
  const text = [header, ...rows].map(csvLine).join('');
  return Buffer.byteLength(text) === text.length ? text : `\uFEFF${text}`;
}
