import type { Market } from '@openbell/market';
import { newYork } from './exchange';

const required = ['time', 'headline'];

/** US stocks, with the StockNet and FNSPID data sets. */
export const us: Market = {
  exchange: newYork,
  news: [
    {
      // A tweet is dated by created_at: the name of its file can be days later.
      name: 'StockNet tweets',
      columns: { time: 'created_at', headline: 'text' },
      required,
      signature: ['text', 'created_at', 'user_id_str'],
      exact: true,
      subject: 'folder',
      midnightIsDate: false,
    },
    {
      name: 'FNSPID',
      columns: { time: 'Date', codes: 'Stock_symbol', headline: 'Article_title', body: 'Article' },
      required,
      signature: ['Article_title', 'Stock_symbol'],
      zone: 'UTC',
      midnightIsDate: true,
    },
    {
      name: 'FNSPID scraper',
      columns: { time: 'Date', headline: 'Headline' },
      required,
      signature: ['Date', 'Headline', 'URL'],
      exact: true,
      subject: 'file',
    },
  ],
  encodings: ['windows-1252', 'ISO-8859-1'],
  // `$AAPL`, `<AAPL.O>` and `(NASDAQ: AAPL)`.
  codesInText:
    /\$[A-Z]{1,5}(?:[-.][A-C])?\b|(?<=<)[A-Z]{1,5}\.(?:N|O|OQ)(?=>)|(?<=\b(?:NYSE|NASDAQ|Nasdaq): ?)[A-Z]{1,5}(?:[-.][A-C])?\b/g,
};
