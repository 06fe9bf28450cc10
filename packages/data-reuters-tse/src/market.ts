import { fileURLToPath } from 'node:url';
import type { Market } from '@openbell/market';
import { tokyo } from './exchange';
import { HEADLINE_PREFIXES, newsFormats } from './news';
import { priceFormats } from './prices';

/** The Tokyo Stock Exchange, with Reuters news and Japanese vendors' prices. */
export const tse: Market = {
  exchange: tokyo,
  news: newsFormats,
  prices: priceFormats,
  universes: [
    {
      name: 'JPX members',
      columns: { code: ['コード', '銘柄コード'], name: '銘柄名', asOf: '日付' },
      required: ['code'],
    },
  ],
  encodings: ['Shift_JIS', 'windows-1252', 'ISO-8859-1'],
  // `7203.T`, or `<7203>` as Japanese wires write it. Four digits alone may be a year.
  codesInText: /\b\d[\dA-Z]\d[\dA-Z]\.T\b|(?<=[<＜])\d[\dA-Z]\d[\dA-Z](?=[>＞])/g,
  prefixes: HEADLINE_PREFIXES,
  get lexicon() {
    return fileURLToPath(new URL('../topics.csv', import.meta.url));
  },
};
