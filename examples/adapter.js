// Reading Chinese vendors' files with an adapter alone. It needs no TensorFlow.js.
//
//   npm install @openbell/data-china @openbell/market
import { writeFileSync } from 'node:fs';
import { china } from '@openbell/data-china';
import { readMarket } from '@openbell/market';

// Made-up rows in Tushare's layouts. The news has no codes, so it is linked by the company's name.
writeFileSync('stocks.csv', 'code,name\n600000,浦发银行\n');
writeFileSync(
  'daily.csv',
  `ts_code,trade_date,open,high,low,close,pre_close,vol
600000.SH,20240103,6.62,6.70,6.60,6.66,6.60,1200
600000.SH,20240102,6.63,6.65,6.58,6.60,6.62,1000
`,
);
writeFileSync(
  'news.csv',
  `datetime,content,title
2024-01-02 18:30:00,净利润同比增长,浦发银行发布业绩快报
2024-01-02 19:00:00,明日有雪,北方降温
`,
);

const { data, account } = await readMarket(china, { news: 'news.csv', prices: 'daily.csv', universe: 'stocks.csv' });
for (const { time, codes, headline } of data.news) console.log(new Date(time).toISOString(), codes.join(), headline);
console.log(data.prices.days, data.prices.series.get('600000.SH').close);
console.dir(account.sources[0], { depth: null }); // every row of the news: kept, or dropped and why
