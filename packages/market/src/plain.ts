import type { Layout } from '@openbell/tables';
import type { NewsFormat, PriceFormat } from './formats';
import type { Exchange } from './types';

const CODE = ['code', 'ticker', 'symbol', 'ric', 'stock code', 'stock symbol', 'ts code', 'stock'];

/** The columns of the plain news table, for formats that add to them. */
export const NEWS_COLUMNS = {
  time: ['time', 'datetime', 'timestamp', 'published', 'published at', 'publish time', 'created at', 'date'],
  codes: ['codes', 'tickers', 'symbols', 'rics', 'stock codes', ...CODE, 'stocks', 'company', 'company name'],
  headline: ['headline', 'title', 'text'],
  body: ['body', 'content', 'text'],
  story: 'story id',
  language: 'language',
} as const;

/** The columns of the plain price table, for formats that add to them. */
export const PRICE_COLUMNS = {
  date: ['date', 'trade date', 'day', 'datetime', 'timestamp', 'time'],
  code: CODE,
  open: ['open', 'open price'],
  close: ['close', 'close price', 'close/last'],
  high: 'high',
  low: 'low',
  volume: ['volume', 'vol'],
  adjClose: ['adj close', 'adjusted close'],
  factor: 'adj factor',
  preClose: 'pre close',
} as const;

/** The columns of the plain universe, for formats that add to them. */
export const UNIVERSE_COLUMNS = {
  code: ['ts code', ...CODE],
  name: ['name', 'company', 'company name', 'code name', 'security'],
  aliases: ['aliases', 'alias'],
  from: ['from', 'start', 'start date'],
  to: ['to', 'end', 'end date'],
} as const;

export const plainNews: readonly NewsFormat[] = [
  {
    name: 'news with date and time apart',
    columns: { ...NEWS_COLUMNS, time: ['date', 'datetime'], clock: ['time', 'timestamp'] },
    required: ['time', 'clock', 'headline'],
  },
  { name: 'plain news', columns: NEWS_COLUMNS, required: ['time', 'headline'] },
];

const required = ['date', 'open', 'close'];

export const plainPrices: readonly PriceFormat[] = [
  {
    name: 'yfinance, three header rows',
    columns: { ...PRICE_COLUMNS, date: [...PRICE_COLUMNS.date, 'Price'] },
    required,
    signature: ['Price', 'Close'],
  },
  {
    name: 'Stooq, Polish',
    columns: {
      date: 'Data',
      open: 'Otwarcie',
      close: 'Zamkniecie',
      high: 'Najwyzszy',
      low: 'Najnizszy',
      volume: 'Wolumen',
    },
    required,
    signature: ['Zamkniecie'],
  },
  { name: 'plain prices', columns: PRICE_COLUMNS, required },
];

/** Context needs no open. */
export const plainCloses: PriceFormat = { name: 'plain closes', columns: PRICE_COLUMNS, required: ['date', 'close'] };

export function plainUniverse(exchange: Exchange): Layout {
  return {
    name: 'plain universe',
    columns: UNIVERSE_COLUMNS,
    required: ['code'],
    // A bare list of codes. Lower-case letters alone are more likely a header that we do not know.
    impliedHeader: (_, [first, ...rest]) =>
      exchange.code(first) && /\d|^[^a-z]+$/.test(first) && rest.length < 2 && !/[\t;|]/.test(first)
        ? ['code', 'name']
        : undefined,
  };
}
