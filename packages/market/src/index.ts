export {
  type Cell,
  csvLine,
  describePlace,
  InputError,
  type Paths,
  type Place,
  readCsv,
  type SourceAccount,
  type Tally,
  writeCsv,
} from '@openbell/tables';
export { addDays, dayNumber, dayOfNumber, isDay, isWeekend, weekday } from './days';
export {
  defineExchange,
  type ExchangeRules,
  holidayTable,
  isTradingDay,
  knowsHolidays,
  previousTradingDay,
  withHolidays,
} from './exchange';
export type { Market, NewsFormat, PriceFormat } from './formats';
export { readLexicon } from './news/topics';
export { NEWS_COLUMNS, PRICE_COLUMNS, UNIVERSE_COLUMNS } from './plain';
export { type Bar, buildPrices } from './prices/build';
export type { SuspectedSplit } from './prices/series';
export { readMarket } from './read';
export { type Bell, stepReturn } from './returns';
export { COLUMN_ROLES, type ContextSource, type MarketAccount, type Sources } from './sources';
export type {
  Code,
  ContextSeries,
  CorrelationMatrix,
  Day,
  Exchange,
  Holidays,
  Instant,
  MarketData,
  Member,
  NewsItem,
  Prices,
  Series,
} from './types';
export { dayOf, endOfDay, hourOf, instantOf, localTime } from './zones';
export { OUT_OF_BOUNDS } from './reading';
export { mean, quantile, standardDeviation, sum } from './statistics';
