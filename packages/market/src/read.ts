import { columnKey, InputError, Ledger } from '@openbell/tables';
import { readCorrelation } from './correlation';
import { isDay } from './days';
import { withHolidays } from './exchange';
import type { Market } from './formats';
import { Names } from './names';
import { readNewsRows } from './news/read';
import { Subjects } from './news/subjects';
import { settleVersions } from './news/versions';
import { readPriceRows } from './prices/read';
import { readContext, readIndex, stockPrices } from './prices/sets';
import { type Reading, requireRows } from './reading';
import { COLUMN_ROLES, type MarketAccount, type Sources } from './sources';
import type { ContextSeries, MarketData } from './types';
import { readUniverse } from './universe';
import { wallClock } from './zones';

function checkSettings({ columns = {}, holidays = [], from, to, timezone }: Sources): void {
  const role = Object.keys(columns).find((key) => !COLUMN_ROLES.some((known) => columnKey(known) === columnKey(key)));
  if (role !== undefined) {
    throw new InputError(
      `data.columns.${role} is not a role. Write role: column, where the role is one of ${COLUMN_ROLES.join(', ')}.`,
    );
  }
  const day = [...holidays, from, to].find((text) => text !== undefined && !isDay(text));
  if (day !== undefined) throw new InputError(`"${day}" is not a date. Write it as YYYY-MM-DD.`);
  // This refuses a zone that does not exist, even if no row needs it.
  if (timezone !== undefined) wallClock(0, timezone);
}

/** Reads a market's files, and accounts for every row. The result does not depend on the order of rows or files. */
export async function readMarket(
  market: Market,
  sources: Sources,
): Promise<{ data: MarketData; account: MarketAccount }> {
  checkSettings(sources);
  const unmapped = new Map(Object.entries(sources.columns ?? {}).map((entry) => [columnKey(entry[0]), entry]));
  const ledgers = [new Ledger('news'), new Ledger('prices')];
  const [newsLedger, priceLedger] = ledgers;
  const ledgerOf = (source: string): Ledger => ledgers[ledgers.push(new Ledger(source)) - 1];
  const readingOf = (own: Market): Reading => ({
    market: { ...own, exchange: withHolidays(own.exchange, sources.holidays ?? []) },
    bounds: sources,
    options: { ...sources, legacy: own.encodings, onMapped: (role) => unmapped.delete(columnKey(role)) },
  });
  const reading = readingOf(market);
  const { exchange } = reading.market;

  // Prices can name the companies that news is linked by, and news can name the companies that price files are of.
  const names = new Names();
  const universe = sources.universe
    ? await readUniverse(reading, sources.universe, names, ledgerOf('universe'))
    : undefined;
  const groups = await readPriceRows(reading, { paths: sources.prices, ledger: priceLedger, of: 'stocks', names });
  const priced = new Set(groups.map((group) => group.code));
  const subjects = new Subjects(market, names, (code) => priced.has(code) || universe?.has(code) === true);
  const bounds = { from: sources.newsFrom ?? sources.from, to: sources.to };
  const rows = await readNewsRows({ ...reading, bounds }, sources, { subjects, universe, ledger: newsLedger });
  const { prices, splits } = stockPrices(exchange, groups, {
    codeOfName: (name) => names.codeOf(name) ?? rows.names.codeOf(name),
    universe,
    ledger: priceLedger,
  });
  const { news, dateOnly } = settleVersions(rows.drafts, (code) => prices.series.has(code), newsLedger);

  const index = sources.index ? await readIndex(reading, sources.index, prices.days, ledgerOf('index')) : undefined;
  const context: ContextSeries[] = [];
  for (const other of sources.context ?? []) {
    context.push(...(await readContext(readingOf(other.market), other.prices, ledgerOf('context'))));
  }
  const correlation = sources.correlation
    ? await readCorrelation(reading, sources.correlation, ledgerOf('correlation'))
    : undefined;

  // A few days may well have no news, or come from other files than those that the columns were mapped for.
  if (sources.from === undefined) {
    for (const [role, column] of unmapped.values()) {
      throw new InputError(`data.columns.${role}: no file has a column "${String(column)}" for it. Mend or remove it.`);
    }
    requireRows(newsLedger);
  }
  return {
    data: { exchange, news, newsSpan: rows.span, prices, universe, index, context, correlation },
    account: { sources: ledgers.map((ledger) => ledger.account()), dateOnly, splits },
  };
}
