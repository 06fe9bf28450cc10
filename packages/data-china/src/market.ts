import { type Market, UNIVERSE_COLUMNS } from '@openbell/market';
import { aShares } from './exchange';
import { CODE_NAMES, NAME_NAMES, newsFormats } from './news';
import { priceFormats } from './prices';

/** Six digits, with any venue, that are not part of an amount, of a longer number or of an index's name. */
const CODES_IN_TEXT =
  /(?<![\w０-９.,¥￥$/-]|指数?[(（])(?:(?:SH|SZ|BJ|sh|sz|bj)\.?)?[\d０-９]{6}(?:\.[A-Za-z]{2,4})?(?![\w０-９%万亿元股手吨人户份张台辆件个只次点号美港平]|[.,]\d)/g;

/** The A shares of Shanghai, Shenzhen and Beijing, and the files that Chinese vendors write. */
export const china: Market = {
  exchange: aShares,
  news: newsFormats,
  prices: priceFormats,
  universes: [
    {
      name: 'CSMD members',
      columns: { ...UNIVERSE_COLUMNS, asOf: 'updateDate' },
      required: ['code'],
      signature: ['updateDate'],
    },
    {
      name: 'Tushare stock_basic',
      columns: { ...UNIVERSE_COLUMNS, aliases: ['aliases', 'fullname'], from: 'list_date', to: 'delist_date' },
      required: ['code'],
      signature: ['ts_code', 'list_date'],
    },
    {
      name: 'universe with Chinese headers',
      columns: { code: CODE_NAMES, name: NAME_NAMES, aliases: ['别名', '曾用名'], from: '纳入日期', to: '剔除日期' },
      required: ['code'],
    },
  ],
  encodings: ['GB18030'],
  codesInText: CODES_IN_TEXT,
};
