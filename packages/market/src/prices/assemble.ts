import type { Ledger } from '@openbell/tables';
import { dayNumber, dayOfNumber } from '../days';
import { isTradingDay, knowsHolidays, previousTradingDay } from '../exchange';
import type { Code, Day, Exchange, Series } from '../types';
import { describeRow, oneEachDay } from './daily';
import type { PriceGroup } from './read';
import { buildSeries, type Quote, type SuspectedSplit } from './series';
import type { PriceRow } from './store';

const SUBTRACTED =
  'the series is adjusted by subtraction (前复权), as its negative prices or impossible returns show: ' +
  'export it unadjusted with pre_close or a factor, or adjusted by ratio';

/** No stock splits this often within this many trading days. */
const CLUSTER = { jumps: 5, days: 60 };

/** The days in the files, less weekends and holidays on which they have only fillers. */
export function tradingDays(exchange: Exchange, groups: readonly PriceGroup[], ledger: Ledger): Day[] {
  const numbers = new Set<number>();
  for (const group of groups) {
    for (const number of group.rows.tradedDays()) numbers.add(number);
    for (const day of group.idleDays) if (isTradingDay(exchange, day)) numbers.add(dayNumber(day));
  }
  const days = [...numbers].map(dayOfNumber).sort();
  for (const [t, day] of days.entries()) {
    const previous = previousTradingDay(exchange, day);
    if (t > 0 && previous > days[t - 1] && knowsHolidays(exchange, previous)) {
      ledger.note(
        'the exchange was open on a day that no file has; a return spans it',
        { file: groups[0].file },
        previous,
      );
    }
  }
  return days;
}

/** Drops all the rows of groups that are not wanted. */
export function dropGroups(groups: readonly PriceGroup[], reason: string, ledger: Ledger): void {
  for (const { label, rows } of groups) {
    for (const row of rows.take()) if (row.kind !== 'idle') ledger.drop(reason, row, label);
  }
}

/**
 * Subtracting dividends leaves early prices too low, so their returns are too large, again and again. A cluster of
 * jumps counts only where that happens: at the start of the series, or far below its usual price.
 */
function looksSubtracted({ jump, close }: Series): boolean {
  const jumps = [...jump.keys()].filter((t) => jump[t]);
  if (jumps.length < CLUSTER.jumps) return false;
  const traded = close.filter((price) => price > 0).sort();
  const early = close.findIndex((price) => price > 0) + CLUSTER.days;
  const telling = jumps.filter((t) => t < early || close[t] < traded[traded.length >> 1] / 2);
  return telling.some((t, at) => telling[at + CLUSTER.jumps - 1] - t < CLUSTER.days);
}

/** Builds series on one calendar, and settles the account of their rows. */
export class Assembler {
  readonly splits: SuspectedSplit[] = [];
  private readonly positions: ReadonlyMap<Day, number>;

  constructor(
    private readonly exchange: Exchange,
    private readonly days: readonly Day[],
    private readonly ledger: Ledger,
  ) {
    this.positions = new Map(days.map((day, t) => [day, t]));
  }

  /** The series of the groups' rows, or `undefined` if it has no trade or is refused. */
  series(code: Code, groups: readonly PriceGroup[]): Series | undefined {
    const { ledger } = this;
    if (groups.some((group) => group.negative)) {
      dropGroups(groups, SUBTRACTED, ledger);
      return undefined;
    }
    const rows = groups.flatMap((group) => group.rows.take());
    const ofKind = (kind: PriceRow['kind']): PriceRow[] => rows.filter((row) => row.kind === kind);
    const quotes = new Array<Quote | undefined>(this.days.length);
    const used: PriceRow[] = [];
    const use = (row: PriceRow, t: number, quote: Quote): void => {
      quotes[t] = quote;
      used.push(row);
    };

    for (const row of oneEachDay(ofKind('trade'), ledger)) {
      const t = this.position(row);
      if (t >= 0) use(row, t, row);
      else ledger.drop("not on a day of the stocks' prices", row, describeRow(row));
    }
    for (const row of oneEachDay(ofKind('factor'), ledger)) {
      const t = this.position(row);
      const quote = quotes[t];
      if (quote && row.factor > 0) use(row, t, { ...quote, factor: row.factor });
      else ledger.drop('no factor, or no price for it to adjust', row, `${code} ${dayOfNumber(row.day)}`);
    }
    if (used.length === 0) return undefined;
    for (const row of ofKind('idle')) {
      if (this.position(row) >= 0) quotes[this.position(row)] ??= { open: NaN, close: NaN, step: row.step };
    }

    const { series, splits } = buildSeries(this.exchange, code, this.days, quotes);
    if (this.exchange.limit(code, this.days[this.days.length - 1]) !== undefined && looksSubtracted(series)) {
      for (const row of used) ledger.drop(SUBTRACTED, row, code);
      return undefined;
    }
    ledger.keep(used.length);
    this.noteSplits(splits, used);
    return series;
  }

  private position(row: PriceRow): number {
    return this.positions.get(dayOfNumber(row.day)) ?? -1;
  }

  private noteSplits(splits: readonly SuspectedSplit[], rows: readonly PriceRow[]): void {
    if (splits.length === 0) return;
    const byDay = new Map(rows.map((row) => [dayOfNumber(row.day), row]));
    for (const split of splits) {
      this.splits.push(split);
      const text = `${split.code} on ${split.day}: ${(100 * split.move).toFixed(1)}%`;
      this.ledger.note('a jump taken for an unadjusted split gives no return', byDay.get(split.day) ?? rows[0], text);
    }
  }
}
