import { join } from 'node:path';
import { check, readConfig } from '@openbell/experiment';
import { readCsv } from '@openbell/tables';
import { describe, expect, test } from 'vitest';
import { hasRealData, realData, repo, scratch } from '../tools/testing/files';
import { command, HAN } from './helpers';

describe.skipIf(!hasRealData('tse'))('Reuters headlines and Tokyo prices', () => {
  test('check gives the known counts of labelled nights, and of edges', async () => {
    const data = { market: 'tse', news: realData('tse/news.tsv'), prices: realData('tse/prices') };
    const cwd = scratch({
      'tse.json': JSON.stringify({ data, split: { validation: '2015-09-01', test: '2016-01-01' } }),
    });
    const { code, stdout } = await command('lstm-rgcn', ['check', 'tse.json', '--json', '--samples', 's.csv'], { cwd });
    expect(code).toBe(0);
    const { splits, graph } = JSON.parse(stdout);
    const rows = await readCsv(join(cwd, 's.csv'));
    for (const [k, known] of [4222, 195, 822].entries()) {
      expect(Math.abs(splits[k].labelled - known)).toBeLessThanOrEqual(5);
      expect(rows.filter(({ split, label }) => split === splits[k].split && label)).toHaveLength(splits[k].labelled);
    }
    expect(Math.abs(graph.positive - 2360)).toBeLessThan(50);
    expect(graph.negative).toBe(0);
  });
});

describe.skipIf(!hasRealData('china/csmd'))('CSMD', () => {
  test('the example reads every row, and links the prices to their codes', async () => {
    const config = readConfig(HAN.app, join(repo, 'examples/csmd.yaml'));
    const set = ['news', 'prices', 'universe'].map(
      (key) => `data.${key}=${config.data[key].replace(join(repo, 'data'), realData('.'))}`,
    );
    const { account, coverage } = await check(HAN.app, readConfig(HAN.app, join(repo, 'examples/csmd.yaml'), { set }));
    expect(account.sources.slice(0, 2).map(({ read }) => read)).toEqual([10_854, 18_990]);
    expect(coverage.filter(({ labelled }) => labelled > 0)).toHaveLength(20);
  });
});
