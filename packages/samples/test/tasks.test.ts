import {
  buildDataset,
  INDEX,
  labelled,
  openToClose,
  overnightTask,
  requireLabels,
  resolvePeriods,
  stocknetTask,
  trendTask,
} from '@openbell/samples';
import { describe, expect, it } from 'vitest';
import { barsOf, flat, item, marketOf, randomParts, weekdays } from './markets';

const fitted = { codes: [], contextSigma: [], thresholds: [-0.01, 0.01], sigma: { A: 0.02 }, medianSigma: 0.1 };
const headlines = (corpus = []) => corpus.map(({ headline }) => headline);
const overnight = overnightTask();

describe('trendTask', () => {
  it('runs a corpus from one cutoff to the next, over the weekend', () => {
    const news = [
      item('03-04 08:49', 'A', 'too old'),
      item('03-04 08:50', 'A', 'thursday'),
      item('03-06 12:00', 'AB', 'saturday'),
      item('03-08 08:49:59', 'A', 'just in time'),
      item('03-08 08:50', 'AC', 'too late'),
    ];
    const data = marketOf({ bars: barsOf({ A: flat(8), B: flat(8), C: flat(8) }), news });
    const samples = trendTask({ days: 2 }).samples(data, fitted, '2021-03-08');
    expect(samples.map(({ code, news, corpora }) => [code, news, corpora.map(headlines)])).toEqual([
      ['A', 3, [['thursday'], ['saturday', 'just in time']]],
      ['B', 1, [[], ['saturday']]],
    ]);
  });

  it('labels the move from open to open, and bridges no gap or split', () => {
    const A = [[100, 100], [100, 90], [102, 102], [102, 102], [99, 99], null, [99, 99], [49, 49]];
    const data = marketOf({ bars: barsOf({ A, B: flat(8) }), news: [item('03-01 10:00', 'A', 'news')] });
    const task = trendTask();
    const samples = task.samples(data, fitted, '2021-03-01', '2021-03-10');
    const labels = samples.map((sample) => task.label(sample, task.move(sample, data), fitted));
    expect(task.move(samples[0], data)).toBeCloseTo(0.02, 12);
    expect(labels).toEqual([2, 1, 0, undefined, undefined, undefined, undefined]);
  });

  it('cuts the training samples in thirds, and takes no label across a split', () => {
    const { rows, periods } = buildDataset(trendTask(), marketOf(randomParts(1)));
    const train = labelled(rows, 'train');
    const counts = [0, 1, 2].map((label) => train.filter((row) => row.label === label).length);
    const on = (day) => rows.filter(({ sample }) => sample.day === day);
    expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(2);
    expect(on(periods.train.to)).toEqual([]);
    expect(new Set(on(periods.validation.to).map(({ label }) => label))).toEqual(new Set([undefined]));
  });

  it('refuses a lead that reads past the open, and thresholds out of order', () => {
    expect(() => trendTask({ lead: -1 })).toThrow('data.lead');
    expect(() => trendTask({ thresholds: [0.01, -0.01] })).toThrow('lower one first');
  });
});

describe('stocknetTask', () => {
  it('reads five calendar days in UTC, and drops small moves', () => {
    const news = ['03-03 08:59', '03-03 09:00', '03-07 12:00', '03-08 08:59', '03-08 09:00'].map((time) =>
      item(time, 'A', time),
    );
    const task = stocknetTask();
    const [sample] = task.samples(marketOf({ bars: barsOf({ A: flat(8) }), news }), fitted, '2021-03-08');
    const label = (move) => task.label(sample, move, { thresholds: [-0.005, 0.0055] });
    expect(sample.corpora.map(headlines)).toEqual([['03-03 09:00'], [], [], [], ['03-07 12:00', '03-08 08:59']]);
    expect([-0.005, -0.0049, 0.0055, 0.0056, NaN].map(label)).toEqual([0, undefined, undefined, 1, undefined]);
  });
});

describe('overnightTask', () => {
  const night = (news, task = overnight) =>
    task.samples(marketOf({ bars: barsOf({ A: flat(3), B: flat(3) }), news }), fitted, '2021-03-02');

  it('keeps the latest headlines from the close until just before the open, and counts them all', () => {
    const times = ['03-01 14:59', '03-01 15:00', '03-01 20:00', '03-02 08:59:59', '03-02 09:00'];
    const [a, b] = night(
      times.map((time) => item(time, 'A', time)),
      overnightTask({ headlines: 2 }),
    );
    expect([a.news, b.news]).toEqual([3, 0]);
    expect(headlines(a.night.headlines.get(0))).toEqual(['03-01 20:00', '03-02 08:59:59']);
    expect([...a.night.headlines.keys()]).toEqual([0]);
  });

  it('counts a story once for each stock, as it stood at the cutoff', () => {
    const [
      {
        night: { headlines: read },
      },
    ] = night([
      item('03-01 16:00', 'AB', 'alert', { story: 's' }),
      item('03-01 17:00', 'A', 'update', { story: 's' }),
      item('03-02 09:30', 'A', 'later update', { story: 's' }),
      item('03-01 18:00', 'A', 'withdrawn'),
      item('03-01 19:00', '', '', { story: 'withdrawn', deleted: true }),
      item('03-01 20:00', 'B', 'withdrawn later'),
      item('03-02 10:00', 'B', '', { story: 'withdrawn later', deleted: true }),
    ]);
    expect([0, 1].map((node) => headlines(read.get(node)))).toEqual([['update'], ['alert', 'withdrawn later']]);
  });

  it('has the stocks that traded in the last 20 sessions and are in the universe, and then the index', () => {
    const days = weekdays(23);
    const bars = barsOf({ A: flat(23), B: flat(1), C: [null, ...flat(22)], D: flat(23), E: flat(23) });
    const always = { spells: [{}] };
    const universe = new Map(
      Object.entries({ A: always, B: always, C: always, D: { spells: [{ to: days[1] }, { from: days[21] }] } }),
    );
    const data = marketOf({ bars, news: [], universe, index: barsOf({ index: flat(23) }) });
    const codes = (t) =>
      overnight
        .samples(data, fitted, days[t])
        .map(({ code }) => code)
        .join('');
    expect([1, 2, 20, 21].map(codes)).toEqual(['ABD', 'ABC', 'ABC', 'ACD'].map((stocks) => stocks + INDEX));
    const range = overnight.samples(data, fitted, days[2], days[20]);
    expect(range[0].night.codes).toBe(range.at(-1).night.codes);
  });

  it('measures the gap, the excess gap and the session, and labels beyond half a σ', () => {
    const bars = barsOf({
      A: [
        [1, 100],
        [103, 113.3],
      ],
      B: [
        [1, 100],
        [99, 99],
      ],
      C: [[1, 100], null],
      D: [
        [1, 100],
        [100.00001, 100],
      ],
    });
    const data = marketOf({
      bars,
      news: [],
      index: barsOf({
        index: [
          [1, 100],
          [102, 102],
        ],
      }),
    });
    const samples = overnight.samples(data, fitted, '2021-03-02');
    const rounded = (measure) => samples.map((sample) => Number(measure(sample, data).toFixed(9)));
    expect(rounded(overnight.move)).toEqual([0.03, -0.01, NaN, 0, 0.02]);
    expect(rounded(overnightTask({ excess: true }).move)).toEqual([0.023333333, -0.016666667, NaN, -0.006666667, 0.02]);
    expect(rounded(openToClose)[0]).toBe(0.1);
    const labels = (sample) => [-0.011, 0.01, 0.011, 0.051].map((move) => overnight.label(sample, move, fitted));
    expect(labels(samples[0])).toEqual([0, undefined, 1, 1]);
    expect(labels(samples[1])).toEqual([undefined, undefined, undefined, 1]);
  });

  it('fits σ and the graph on stocks with 60 returns, or takes the given matrix', () => {
    const zigzag = (size, days) => {
      let close = 100;
      return Array.from({ length: days }, (_, t) => [close, (close *= 1 + (t % 2 ? size : -size))]);
    };
    const bars = barsOf({ A: zigzag(0.01, 61), B: zigzag(0.02, 61), C: zigzag(-0.04, 61), D: zigzag(0.09, 60) });
    const { sigma, medianSigma, graph } = overnight.fit(marketOf({ bars, news: [] }), '2021-03-01');
    expect(sigma.A).toBeCloseTo((0.01 * Math.sqrt(60 / 59)) / Math.sqrt(5), 12);
    expect([sigma.D, medianSigma]).toEqual([undefined, sigma.B]);
    expect(graph.relations).toEqual([
      [[0, 1]],
      [
        [0, 2],
        [1, 2],
      ],
    ]);

    const correlation = { codes: ['D', 'X', 'B'], values: Float64Array.of(1, 0.9, 0.7, 0.9, 1, 0, 0.7, 0, 1) };
    expect(overnight.fit(marketOf({ bars, news: [], correlation }), '2021-03-01').graph.relations).toEqual([
      [[1, 3]],
      [],
    ]);
  });
});

describe('context', () => {
  it('is the return since our last close over σ: 0 on their holiday, and compounded over ours', () => {
    const context = barsOf({ us: [100, 102, null, 51 * 2.1, 100, 110, 121].map((close) => close && [close, close]) });
    const data = marketOf({ bars: barsOf({ A: [...flat(5), null, ...flat(2)] }), news: [], context });
    const numbers = overnight
      .samples(data, { contextSigma: [0.01] }, '2021-03-02', '2021-03-10')
      .map((sample) => sample.context[0]);
    expect(numbers).toEqual([0, 2, 0, 5, 1100 / 10.71 - 100, 10].map((value) => expect.closeTo(value, 4)));
    expect(() => overnight.samples(data, fitted, '2021-03-02')).toThrow('trained with 0 context series');
  });
});

describe('splits', () => {
  const days = weekdays(110);
  const news = [item('03-03 16:00', 'A', 'first'), item('07-20 16:00', 'A', 'last')];
  const data = marketOf({ bars: barsOf({ A: flat(110) }), news });
  const positions = (options, market = data) =>
    Object.values(resolvePeriods(overnight, market, options)).map(({ from, to }) => [
      days.indexOf(from),
      days.indexOf(to),
    ]);

  it.each([
    [
      {},
      [
        [3, 72],
        [73, 87],
        [88, 102],
      ],
    ],
    [
      { test: 'none' },
      [
        [3, 87],
        [88, 102],
      ],
    ],
    [
      { validation: days[83] },
      [
        [3, 82],
        [83, 92],
        [93, 102],
      ],
    ],
    [
      { test: days[37] },
      [
        [3, 30],
        [31, 36],
        [37, 102],
      ],
    ],
    [
      { start: '2021-03-06', validation: days[10], test: days[20], end: days[30] },
      [
        [5, 9],
        [10, 19],
        [20, 30],
      ],
    ],
  ])('resolves %o over the days that the news covers', (options, expected) =>
    expect(positions(options)).toEqual(expected),
  );

  it('keeps to the days that the context covers', () => {
    const context = barsOf({ us: [...Array(10).fill(null), ...flat(40)] });
    const [[first], , [, last]] = positions({}, marketOf({ bars: barsOf({ A: flat(110) }), news, context }));
    expect([first, last]).toEqual([12, 50]);
  });

  it.each([
    [{ test: '2030-01-01' }, /test split is empty.*2021-03-04 to 2021-07-21, split.test is 2030-01-01/],
    [{ validation: '2020-01-01' }, /train split is empty/],
    [{ validation: days[50], test: days[40] }, /validation split is empty/],
  ])('refuses %o', (options, message) => expect(() => positions(options)).toThrow(message));

  it('says when the files share no day, or a split has no label', () => {
    const later = marketOf({ bars: barsOf({ A: flat(5) }), news: [item('09-01 10:00', 'A', 'late')] });
    expect(() => positions({}, later)).toThrow('share no trading day: the news runs from 2021-09-01');
    expect(() => requireLabels(buildDataset(overnight, data))).toThrow(
      /No labelled sample in the train.*moved too little/,
    );
    expect(() => requireLabels(buildDataset(overnight, marketOf(randomParts(1))))).not.toThrow();
  });
});
