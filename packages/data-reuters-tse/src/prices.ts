import { PRICE_COLUMNS, type PriceFormat } from '@openbell/market';

const required = ['date', 'open', 'close'];

/** J-Quants' own adjusted prices are rounded, and change with each download, so its daily factor is used instead. */
export const priceFormats: readonly PriceFormat[] = [
  {
    name: 'J-Quants V1',
    columns: { ...PRICE_COLUMNS, step: 'AdjustmentFactor' },
    required,
    signature: ['AdjustmentFactor'],
  },
  {
    name: 'J-Quants V2',
    columns: {
      date: 'Date',
      code: 'Code',
      open: 'O',
      close: 'C',
      high: 'H',
      low: 'L',
      volume: 'Vo',
      step: 'AdjFactor',
    },
    required,
    signature: ['O', 'C'],
  },
  {
    name: 'prices with Japanese headers',
    columns: {
      date: '日付',
      code: ['コード', '銘柄コード'],
      open: '始値',
      close: '終値',
      high: '高値',
      low: '安値',
      volume: '出来高',
      adjClose: ['調整後終値', '終値調整値'],
    },
    required,
  },
];
