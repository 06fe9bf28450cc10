import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { readMarket } from '@openbell/market';
import { buildDataset, labelled, overnightTask, stocknetTask } from '@openbell/samples';
import { describe, expect, it } from 'vitest';
import { hasRealData, realData, scratch } from '../../../tools/testing/files';

describe.skipIf(!hasRealData('tse'))('Tokyo', () => {
  it('has the known counts of labelled nights and of edges', async () => {
    const { data } = await readMarket(tse, { news: realData('tse/news.tsv'), prices: realData('tse/prices') });
    const { rows, fitted } = buildDataset(overnightTask(), data, { validation: '2015-09-01', test: '2016-01-01' });
    for (const [split, count] of Object.entries({ train: 4222, validation: 195, test: 822 })) {
      const found = labelled(rows, split).filter(({ sample }) => sample.news > 0);
      expect(Math.abs(found.length - count)).toBeLessThanOrEqual(5);
    }
    const [positive, negative] = fitted.graph.relations;
    expect(Math.abs(positive.length - 2360)).toBeLessThan(30);
    expect(negative).toEqual([]);
  });
});

describe.skipIf(!hasRealData('stocknet'))('StockNet', () => {
  it('has the published count of moves, before any are dropped for lack of tweets', async () => {
    const packed = !hasRealData('stocknet/price');
    const folder = packed ? scratch() : realData('stocknet');
    if (packed) execFileSync('tar', ['xzf', realData('stocknet/stocknet.tar.gz'), '-C', folder]);
    const { data } = await readMarket(us, {
      news: join(folder, 'tweet/preprocessed'),
      prices: join(folder, 'price/raw'),
    });
    const task = stocknetTask();
    const { fitted, rows } = buildDataset(task, data);
    const days = data.prices.days.filter((day) => day >= task.split.start && day <= task.split.end);
    const all = days.flatMap((day) => [...data.prices.series.keys()].map((code) => ({ day, code })));
    const moves = all.filter((sample) => task.label(sample, task.move(sample, data), fitted) !== undefined);
    expect(Math.abs(moves.length - 26_614)).toBeLessThan(15);
    expect(labelled(rows, 'test')[0].sample.day).toBe('2015-10-01');
  });
});
