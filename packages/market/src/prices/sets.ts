import { InputError, type Ledger, type Paths } from '@openbell/tables';
import { compareText, type Reading, requireRows } from '../reading';
import type { Code, ContextSeries, Day, Exchange, Member, Prices, Series } from '../types';
import { Assembler, dropGroups, tradingDays } from './assemble';
import { type PriceGroup, readPriceRows } from './read';
import type { SuspectedSplit } from './series';

const NO_CODE =
  "no code of this market: name the file by its code, map code in data.columns, or give the company's name in data.universe";

/** The groups under each key, in the order of the keys. */
function groupBy(groups: readonly PriceGroup[], keyOf: (group: PriceGroup) => string): [string, PriceGroup[]][] {
  const byKey = new Map<string, PriceGroup[]>();
  for (const group of groups) {
    const key = keyOf(group);
    if (!byKey.get(key)?.push(group)) byKey.set(key, [group]);
  }
  return [...byKey].sort(([a], [b]) => compareText(a, b));
}

const ownName = (group: PriceGroup): string => group.code ?? group.label;

/** A series that is no stock has no price limit. */
const unlimited = (exchange: Exchange): Exchange => ({ ...exchange, limit: () => undefined });

/** The stocks' prices. `codeOfName` knows the files that are named for a company. */
export function stockPrices(
  exchange: Exchange,
  groups: readonly PriceGroup[],
  scope: { codeOfName(name: string): Code | undefined; universe?: ReadonlyMap<Code, Member>; ledger: Ledger },
): { prices: Prices; splits: SuspectedSplit[] } {
  const { universe, ledger } = scope;
  const stocks = groupBy(groups, (group) => group.code ?? scope.codeOfName(group.label) ?? '');
  const coded = stocks.flatMap(([code, own]) => (code ? own : []));
  const days = tradingDays(exchange, coded, ledger);
  const assembler = new Assembler(exchange, days, ledger);
  const series = new Map<Code, Series>();
  for (const [code, own] of stocks) {
    if (!code || universe?.has(code) === false) {
      dropGroups(own, code ? 'not in the universe' : NO_CODE, ledger);
      continue;
    }
    const built = assembler.series(code, own);
    if (built) series.set(code, built);
  }
  requireRows(ledger);
  return { prices: { days, series }, splits: assembler.splits };
}

/** An index on the stocks' days. */
export async function readIndex(
  reading: Reading,
  paths: Paths,
  days: readonly Day[],
  ledger: Ledger,
): Promise<Series | undefined> {
  const groups = await readPriceRows(reading, { paths, ledger, of: 'index' });
  // Files with no code column are parts of one series, whatever their names.
  const codes = new Set(groups.filter((group) => group.inColumn).map(ownName));
  if (codes.size > 1) {
    throw new InputError(`data.index holds several series (${[...codes].slice(0, 5).join(', ')}). Keep just one.`);
  }
  const series = new Assembler(unlimited(reading.market.exchange), days, ledger).series('the index', groups);
  if (!reading.bounds.from) requireRows(ledger);
  return series;
}

/** Each series in the files, on its own days. */
export async function readContext(reading: Reading, paths: Paths, ledger: Ledger): Promise<ContextSeries[]> {
  const { exchange } = reading.market;
  const groups = await readPriceRows(reading, { paths, ledger, of: 'context' });
  const context = groupBy(groups, (group) => (group.inColumn ? ownName(group) : group.label)).flatMap(([name, own]) => {
    const days = tradingDays(exchange, own, ledger);
    const series = new Assembler(unlimited(exchange), days, ledger).series(name, own);
    return series ? [{ name, exchange, days, series }] : [];
  });
  requireRows(ledger);
  return context;
}
