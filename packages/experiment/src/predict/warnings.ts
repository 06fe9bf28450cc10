import { type Code, type Day, type Instant, type MarketData } from '@openbell/market';
import type { Periods } from '@openbell/samples';

const LISTED = 10;

const stamp = (time: Instant): string => `${new Date(time).toISOString().slice(0, 16).replace('T', ' ')} UTC`;

function list(codes: readonly Code[]): string {
  return codes.slice(0, LISTED).join(', ') + (codes.length > LISTED ? ` and ${codes.length - LISTED} more` : '');
}

/** Whether the news stops before the last close, or begins after the first day that a sample reads. */
export function newsWarnings({ news, newsSpan, exchange }: MarketData, sessions: readonly Day[]): string[] {
  const first = newsSpan?.first ?? news.at(0)?.time;
  const last = newsSpan?.last ?? news.at(-1)?.time;
  if (first === undefined || last === undefined) return ['The news is stale: it has no item from the last weeks.'];
  const [previous, oldest] = [sessions[0], sessions[sessions.length - 1]];
  const warnings: string[] = [];
  if (last < exchange.session(previous).close) {
    warnings.push(`The news is stale: its latest item is from ${stamp(last)}, before the close of ${previous}.`);
  }
  if (sessions.length > 1 && first > exchange.session(oldest).close) {
    warnings.push(`The news begins at ${stamp(first)}, but the model reads it from ${oldest} on. Give those days too.`);
  }
  return warnings;
}

export function periodWarnings({ train, validation }: Periods, day: Day): string[] {
  if (day > validation.to) return [];
  const where = day < train.from ? 'before' : 'inside';
  return [
    day <= train.to
      ? `${day} lies ${where} the training period (${train.from} to ${train.to}), so this is no forecast.`
      : `${day} lies inside the validation period (${validation.from} to ${validation.to}), which chose the epoch.`,
  ];
}

export function stockWarnings(
  { prices }: MarketData,
  day: Day,
  codes: readonly Code[],
  unseen: readonly Code[],
): string[] {
  const t = prices.days.findLastIndex((other) => other < day);
  const unpriced = codes.filter((code) => Number.isNaN(prices.series.get(code)?.close[t]));
  return [
    ...(unseen.length > 0 ? [`The model has never seen ${list(unseen)}.`] : []),
    ...(unpriced.length > 0 ? [`No close on ${prices.days[t]} for ${list(unpriced)}: suspended, or not updated.`] : []),
  ];
}
