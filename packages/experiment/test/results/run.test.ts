import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildPrices, readCsv } from '@openbell/market';
import { china } from '@openbell/data-china';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../tools/testing/files';
import { shade } from '../../src/results/attention';
import { quietSpells } from '../../src/results/quiet-spells';
import { rewriteReport, writeResults } from '../../src/results/index';
import { quickRun, simulated, withContext } from './quick-run';

const trend = quickRun('trend');
const overnight = quickRun('overnight');

async function written(run, options) {
  const folder = scratch();
  const results = await writeResults(folder, run, options);
  const text = (name) => readFileSync(join(folder, name), 'utf8');
  return { ...results, folder, text, csv: (name) => readCsv(join(folder, name)) };
}

const share = (rows, test) => rows.filter(test).length / rows.length;
const isRight = (row) => ['down', 'preserve', 'up'].every((other) => !(+row[`p_${other}`] > +row[`p_${row.label}`]));

describe('a run of the trend task', async () => {
  const { metrics, folder, text, csv, verdict, report } = await written(trend);

  it('writes its files', () => {
    const files = ['holdings.csv', 'metrics.json', 'predictions.csv', 'report.html', 'report.json', 'trades.csv'];
    expect(readdirSync(folder).sort()).toEqual(files);
    expect(report).toBe(join(folder, 'report.html'));
    expect(text('predictions.csv').split('\n')[0]).toBe('date,code,split,news,move,label,score,p_down,p_up,p_preserve');
    expect(JSON.parse(text('metrics.json'))).toMatchObject({
      backend: 'none',
      bestEpoch: 3,
      verdict,
      outcome: 'better',
    });
    expect(verdict).toMatch(/^Better than always saying \w+: .*, on simulated data\.$/);
  });

  it('writes every row, with each probability in its own column', async () => {
    const rows = await csv('predictions.csv');
    expect(rows).toHaveLength(trend.validation.rows.length + trend.test.rows.length);
    expect(rows.some(({ label, move }) => label === '' && move === '')).toBe(true);
    const [down, preserve, up] = trend.validation.probabilities;
    const { p_down, p_preserve, p_up, score } = rows[0];
    expect([p_down, p_preserve, p_up, score].map(Number)).toEqual(
      [down, preserve, up, up - down].map((p) => expect.closeTo(p, 7)),
    );
  });

  it.each(['validation', 'test'])('has figures for %s that can be counted from predictions.csv', async (split) => {
    const rows = (await csv('predictions.csv')).filter((row) => row.split === split && row.label);
    const counts = trend.classes.map((_, k) => trend.train.filter(({ label }) => label === k).length);
    const commonest = trend.classes[counts.indexOf(Math.max(...counts))];
    const { samples, accuracy, majority, interval } = metrics[split];
    expect([samples, accuracy, majority]).toEqual([
      rows.length,
      share(rows, isRight),
      share(rows, ({ label }) => label === commonest),
    ]);
    expect(interval[0]).toBeLessThan(accuracy);
    expect(interval[1]).toBeGreaterThan(accuracy);
  });

  it('trades on test days only, and the same with every label hidden', async () => {
    const trades = await csv('trades.csv');
    expect(trades[0].date).toBe(trend.test.rows[0].sample.day);
    const rows = trend.test.rows.map(({ sample }) => ({ sample }));
    const blind = await written({ ...trend, test: { ...trend.test, rows } });
    expect(await blind.csv('trades.csv')).toEqual(trades);
    expect(blind.verdict).toMatch(/^Too few days to judge: 0 /);
  });

  it('follows the trading settings', async () => {
    const { backtest } = (await written({ ...trend, trading: { top: [3], cost: 0 } })).metrics;
    expect(backtest).toMatchObject({ cost: 0, portfolios: [{ top: 3 }] });
    expect(backtest.portfolios[0].totalReturn).toBeGreaterThan(backtest.benchmark.totalReturn);
  });

  it('names no folder of the machine in its report', () => {
    expect(text('report.html')).toContain('news.csv, line 7');
    expect(text('report.html')).not.toContain('/private/folder');
  });

  it('has no backtest under the StockNet protocol', async () => {
    const stocknet = await written({ ...trend, task: 'stocknet' });
    expect([stocknet.metrics.backtest, existsSync(join(stocknet.folder, 'trades.csv'))]).toEqual([undefined, false]);
  });

  it('gives no verdict without a test period', async () => {
    const deployed = await written(quickRun('trend', { split: { test: 'none' } }));
    expect(deployed.verdict).toMatch(/^No test period, so no verdict; on validation, \+/);
    expect(Object.keys(JSON.parse(deployed.text('metrics.json')))).not.toContain('test');
    expect([deployed.metrics.outcome, deployed.metrics.backtest]).toEqual(['undecided', undefined]);
  });

  it('refuses probabilities that are not numbers', async () => {
    const test = { ...trend.test, probabilities: trend.test.probabilities.map(() => NaN) };
    await expect(written({ ...trend, test })).rejects.toThrow('finite probabilities');
  });
});

describe('a run of the overnight task', async () => {
  const [positive] = overnight.graph.relations;
  const graph = { ...overnight.graph, relations: [positive.filter(([a, b]) => a < 10 && b < 10), []] };
  const { metrics, csv } = await written({ ...overnight, graph });
  const all = await csv('predictions.csv');
  const rows = all.filter(({ split }) => split === 'test');
  const figures = (chosen) => ({ samples: chosen.length, accuracy: share(chosen, isRight) });

  it('counts labelled stocks with news as its main figure, and has no backtest', () => {
    expect(metrics.test).toMatchObject(figures(rows.filter(({ news, label }) => news > 0 && label)));
    expect(metrics.backtest).toBeUndefined();
  });

  it('reports quiet stocks, connected and isolated apart', () => {
    const quiet = rows.filter(({ news, label }) => news === '0' && label);
    const isConnected = ({ code }) => graph.codes.indexOf(code) < 10;
    expect(metrics.test.associative).toMatchObject({
      all: figures(quiet),
      connected: figures(quiet.filter(isConnected)),
      isolated: figures(quiet.filter((row) => !isConnected(row))),
    });
  });

  it('reports all moves but zero by their sign, and the IC on what can be traded', () => {
    const moved = rows.filter(({ news, move }) => news > 0 && Number(move) !== 0);
    expect(metrics.test.allMoves).toMatchObject(
      figures(moved.map((row) => ({ ...row, label: row.move > 0 ? 'up' : 'down' }))),
    );
    expect(metrics.test.openToClose.days).toBeGreaterThan(30);
    expect(metrics.test.openToClose.ic.value).not.toBe(metrics.test.ranking.ic.value);
  });

  it('keeps the index out of predictions.csv', async () => {
    expect(new Set(all.map(({ code }) => code))).toEqual(new Set(graph.codes));
    const index = (await csv('index-predictions.csv')).filter(({ split, label }) => split === 'test' && label);
    expect(metrics.test.index).toMatchObject(figures(index));
  });

  it('is judged against the baseline that did better on validation, whatever test says', async () => {
    const firstTestDay = overnight.test.rows[0].sample.day;
    const strongEarly = await written(withContext(overnight, ({ sample }) => sample.day < firstTestDay));
    expect(strongEarly.metrics).toMatchObject({
      baseline: 'context-only',
      validation: { contextOnly: 1 },
      test: { contextOnly: 0 },
    });
    const strongLate = await written(withContext(overnight, ({ sample }) => sample.day >= firstTestDay));
    expect(strongLate.metrics.baseline).toBe('majority');
    expect((await written(withContext(overnight, () => true))).verdict).toMatch(
      /^Worse than the context-only baseline: −/,
    );
  });
});

describe('writing the report again', () => {
  it.each([trend, overnight])('gives the same page for $task from the folder alone', async (run) => {
    const [first, later] = [await written(run), await written(run, { report: false })];
    expect([later.report, existsSync(join(later.folder, 'report.html'))]).toEqual([undefined, false]);
    expect(readFileSync(await rewriteReport(later.folder), 'utf8') === first.text('report.html')).toBe(true);
  });

  it.each([
    [undefined, 'has no report.json'],
    ['{"version":1,"rep', 'is damaged'],
    ['{"version":1}', 'is damaged'],
    ['null', 'is damaged'],
    ['{"version":2}', 'has format 2'],
  ])('refuses %s', async (content, message) => {
    const folder = scratch();
    if (content) writeFileSync(join(folder, 'report.json'), content);
    await expect(rewriteReport(folder)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
  });
});

it('claims a win on at most 10 of 100 simulated markets with no signal', async () => {
  let wins = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const task = seed % 2 ? 'trend' : 'overnight';
    const run = quickRun(task, { data: simulated(task, { seed, strength: 0, days: 200, sectors: 3 }) });
    const { metrics } = await writeResults(
      scratch(),
      { ...run, graph: undefined, explain: undefined },
      { report: false },
    );
    expect(metrics.outcome).not.toBe('undecided');
    wins += Number(metrics.outcome === 'better');
  }
  expect(wins).toBeLessThanOrEqual(10);
});

describe('shading', () => {
  const words = (...texts) => texts.map((text, weight) => ({ text, weight }));

  it('finds whole words in order, whatever their case', () => {
    expect(shade('Upgrade: AT&T (US) up 3.5%', words('at&t', 'up', '3.5'))).toEqual([
      { text: 'Upgrade: ' },
      { text: 'AT&T', weight: 0 },
      { text: ' (US) ' },
      { text: 'up', weight: 1 },
      { text: ' ' },
      { text: '3.5', weight: 2 },
      { text: '%' },
    ]);
    expect(shade('万科Ａ的利润', words('万科a', '利润')).map(({ text }) => text)).toEqual(['万科A', '的', '利润']);
  });

  it('shows the words alone where one was respelled', () => {
    expect(shade("Won't pay", words('not', 'pay')).map(({ text }) => text)).toEqual(['not', ' ', 'pay']);
  });
});

it('counts spells without news in trading days, with a story going to the next open', () => {
  const days = ['03', '04', '05', '08', '09', '10', '11'].map((day) => `2024-01-${day}`);
  const { exchange } = china;
  const code = '600000.SH';
  const prices = buildPrices(
    exchange,
    days.map((day) => ({ code, day, open: 10, close: 10 })),
  );
  // News for the opens of the 3rd, the 8th (from the weekend) and the 10th (from after the open of the 9th).
  const times = ['2024-01-03T08:00+08:00', '2024-01-06T12:00+08:00', '2024-01-09T10:00+08:00'];
  const { coverage, bins } = quietSpells({
    exchange,
    prices,
    news: times.map((time) => ({ time: Date.parse(time), codes: [code] })),
  });
  expect(coverage).toBe(3 / 6);
  expect(bins.filter(({ spells }) => spells > 0)).toEqual([
    { days: '1', spells: 1 },
    { days: '2', spells: 1 },
  ]);
});
