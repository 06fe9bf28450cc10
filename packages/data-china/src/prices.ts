import { basename } from 'node:path';
import { PRICE_COLUMNS, type PriceFormat } from '@openbell/market';
import { CODE_NAMES, NAME_NAMES } from './news';

const required = ['date', 'open', 'close'];

const chinese = {
  date: ['日期', '交易日期', '时间'],
  code: CODE_NAMES,
  name: NAME_NAMES,
  open: ['开盘', '开盘价'],
  close: ['收盘', '收盘价'],
  high: ['最高', '最高价'],
  low: ['最低', '最低价'],
  volume: '成交量',
  preClose: ['前收盘', '前收盘价', '昨收'],
  factor: '复权因子',
};

export const priceFormats: readonly PriceFormat[] = [
  { name: 'Tushare daily', columns: PRICE_COLUMNS, required, signature: ['ts_code', 'trade_date'] },
  {
    name: 'Tushare adj_factor',
    columns: { date: 'trade_date', code: 'ts_code', factor: 'adj_factor' },
    required: ['date', 'factor'],
    signature: ['ts_code', 'trade_date', 'adj_factor'],
    exact: true,
  },
  // Users pick Baostock's columns, so either of these tells it.
  ...['tradestatus', 'isST'].map((column) => ({
    name: 'Baostock',
    columns: { ...PRICE_COLUMNS, trading: 'tradestatus', special: 'isST' },
    required,
    signature: [column],
  })),
  { name: 'NetEase', columns: chinese, required, signature: ['前收盘', '股票代码', '名称'] },
  { name: 'AkShare stock_zh_a_hist', columns: chinese, required, signature: ['振幅', '换手率'] },
  {
    name: 'Tongdaxin',
    columns: chinese,
    required,
    signature: ['日期', '开盘', '最高', '最低', '收盘', '成交量', '成交额'],
    title: /^(?<code>\d{6}) (?<name>.+?) 日线 ?(?<subtracted>前复权)?/,
    impliedHeader: (file, cells) =>
      /^(SH|SZ|BJ)#?\d{6}\.txt/i.test(basename(file)) && cells.length === 7 && /^\d/.test(cells[0])
        ? ['日期', '开盘', '最高', '最低', '收盘', '成交量', '成交额']
        : undefined,
  },
  { name: 'prices with Chinese headers', columns: chinese, required },
];
