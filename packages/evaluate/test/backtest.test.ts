import { china } from '@openbell/data-china';
import { buildPrices } from '@openbell/market';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { backtest, mean, performance } from '../src/index';
import { day, dice } from './random';

const [A, B, C, D] = ['600001.SH', '600002.SH', '600003.SH', '600004.SH'];
const close = (value) => expect.closeTo(value, 10);

/** Each stock's days from day 0: `[open, close]`, one price for both, or `null` for no trade. */
function pricesOf(table) {
  const bars = Object.entries(table).flatMap(([code, quotes]) =>
    quotes.flatMap((quote, t) => {
      const [open, last = open] = [quote].flat();
      return quote === null ? [] : { code, day: day(t), open, close: last };
    }),
  );
  return buildPrices(china.exchange, bars);
}

/** Each day's stocks from day 1, best first. */
const scoresOf = (rankings) =>
  rankings.flatMap((codes, t) => codes.map((code, rank) => ({ day: day(t + 1), code, score: -rank })));

describe('a case worked by hand', () => {
  const prices = pricesOf({
    [A]: [10, 11, 11, 11, 11.22, 11.22, 11.22, 11.22],
    [B]: [10, [10, 11], null, 9.9, 10.395, 10.395, 10.395, 10.395],
    [C]: [10, 10, [10.5, 10]],
    [D]: [20, 20, 20, 21, 21, 21, 21, 21],
  });
  const scores = scoresOf([
    [A, B, C, D],
    [D, C, B, A],
    [D, C, A, B],
  ]);
  const result = backtest(scores, prices, { top: [2], cost: 0.01, haircut: 0.3 });
  const [portfolio] = result.portfolios;

  // Day 1. A opens at its upper limit, so C takes its place. B and C get x each, and 2x with 1% on top is 1.
  const x = 1 / 2.02;
  // Day 2. B is suspended at its last close, 1.1x, and cannot be sold. C is worth 1.05x, and is sold down to pay for D.
  // The two trades add up to 1.05x, so 1% of that goes in costs, and each is left with y.
  const y = (1.05 * x * 0.99) / 2;
  // Day 3. C is delisted at its last close less 30%. B takes the whole gap, to its lower limit, and still cannot be sold.
  const delisted = y * (10 / 10.5) * 0.7;
  // D is worth 1.05y. C cannot be bought, so A is; D and A are left with z each.
  const z = (1.05 * y * 0.99 + delisted) / 2;
  // Day 4. A is up 2%, B is up 5% and D is level.
  const equity = [1, 1.1 * x + 1.05 * x, 0.99 * x + 1.05 * y + delisted, 1.02 * z + 1.05 * 0.99 * x + z];

  it('has the same equity', () => {
    expect(result.days).toEqual([1, 2, 3, 4].map(day));
    expect(portfolio.equity).toEqual(equity.map(close));
    expect(portfolio.totalReturn).toBeCloseTo(-0.042, 3);
    expect(portfolio.drawdown).toBeCloseTo(1 - equity[2] / equity[1], 10);
  });

  it('has the same trades', () => {
    expect(portfolio.trades.map((trade) => [trade.day, trade.side, trade.code, trade.value, trade.cost])).toEqual([
      [day(1), 'buy', B, close(x), close(0.01 * x)],
      [day(1), 'buy', C, close(x), close(0.01 * x)],
      [day(2), 'buy', D, close(y), close(0.01 * y)],
      [day(2), 'sell', C, close(1.05 * x - y), close(0.01 * (1.05 * x - y))],
      [day(3), 'delisted', C, close(delisted), 0],
      [day(3), 'sell', D, close(1.05 * y - z), close(0.01 * (1.05 * y - z))],
      [day(3), 'buy', A, close(z), close(0.01 * z)],
    ]);
    expect(portfolio.turnover).toBeCloseTo(mean([x, (1.05 * x) / 2 / equity[1], (1.05 * y) / 2 / equity[2]]), 10);
  });

  it('holds what it cannot sell, and lists what happened', () => {
    const last = portfolio.holdings.filter((holding) => holding.day === day(3));
    expect(Object.fromEntries(last.map(({ code, value }) => [code, value]))).toEqual({
      [A]: close(z),
      [B]: close(0.99 * x),
      [D]: close(z),
    });
    expect(portfolio.blocked).toEqual({ buys: 2, sells: 2 });
    expect(portfolio.incidents).toEqual([{ day: day(3), code: C, kind: 'delisting' }]);
  });
});

describe('the rules', () => {
  const flat = [10, 10, 10, 10];
  const holdA = (quotes, options) =>
    backtest(scoresOf(new Array(3).fill([A, B])), pricesOf({ [A]: quotes, [B]: flat }), {
      top: [1],
      cost: 0,
      ...options,
    });

  it('lets a suspected split earn nothing, and lists it', () => {
    const [{ equity, incidents }] = holdA([10, 10, 5, 5.25]).portfolios;
    expect(equity).toEqual([1, 1, 1.05].map(close));
    expect(incidents).toEqual([{ day: day(2), code: A, kind: 'split' }]);
  });

  it('keeps a holding that opens at its upper limit', () => {
    expect(holdA([10, 10, 11, 11.55]).portfolios[0].equity).toEqual([1, 1.1, 1.155].map(close));
  });

  it('takes prices that stop just before the files end for a suspension', () => {
    expect(holdA([10, 10, 10]).portfolios[0]).toMatchObject({ totalReturn: close(0), incidents: [] });
  });

  it('keeps stocks outside the universe out of the benchmark', () => {
    const rising = [10, 10, 10.5, 10.5];
    expect(holdA(rising).benchmark.totalReturn).toBeCloseTo(0.025, 10);
    expect(holdA(rising, { belongs: (code) => code === B }).benchmark.totalReturn).toBeCloseTo(0, 10);
  });

  it('has nothing to say without a next open', () => {
    expect(backtest([{ day: day(3), code: A, score: 1 }], pricesOf({ [A]: flat }))).toBeUndefined();
    expect(backtest([], pricesOf({ [A]: flat }))).toBeUndefined();
  });

  it.each([{ top: [0] }, { top: [2.5] }, { cost: 3 }, { haircut: -1 }])('refuses %o', (options) => {
    expect(() => holdA(flat, options)).toThrow(expect.objectContaining({ name: 'InputError' }));
  });

  it('works out a curve’s figures', () => {
    // Returns of +10%, −10% and +10% have a mean of 1/30 and a standard deviation of √(4/300).
    expect(performance([1, 1.1, 0.99, 1.089], [0.5, 0.1, 0])).toMatchObject({
      annualReturn: expect.closeTo(1.089 ** 84 - 1, 6),
      sharpe: close(Math.sqrt(252) / 30 / Math.sqrt(4 / 300)),
      drawdown: close(0.1),
      turnover: close(0.2),
    });
  });
});

/** Random walks with a common factor. `skill` is how much a score knows of the next return. */
function market(seed, { stocks, days, skill = 0, gaps = 0, sigma = 0.01 }) {
  const { normal, uniform } = dice(seed);
  const common = Array.from({ length: days }, () => 0.001 + 0.01 * normal());
  const table = {};
  const scores = [];
  for (let stock = 0; stock < stocks; stock++) {
    const code = `${600000 + stock}.SH`;
    let price = 50;
    table[code] = common.map((move, t) => {
      const [quote, own] = [uniform() < gaps ? null : price, normal()];
      price *= 1 + Math.max(-0.1, Math.min(0.1, move + sigma * own));
      scores.push({ day: day(t), code, score: skill * own + normal() });
      return quote;
    });
  }
  return { scores, prices: pricesOf(table) };
}

describe('on random walks', () => {
  it('earns the benchmark less costs with random scores', () => {
    const gaps = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { scores, prices } = market(seed, { stocks: 100, days: 250 });
      const [{ excess, turnover }] = backtest(scores, prices, { top: [40] }).portfolios;
      expect(turnover).toBeCloseTo(0.6, 1);
      // Costs come to about 0.36% a day.
      return excess.value + 2 * 0.003 * turnover;
    });
    expect(Math.abs(mean(gaps))).toBeLessThan(0.0001);
  });

  it('ends level with the benchmark at the break-even cost', () => {
    const { scores, prices } = market(1, { stocks: 60, days: 60, skill: 0.3 });
    const [{ breakEvenCost }] = backtest(scores, prices, { top: [10] }).portfolios;
    const { portfolios, benchmark } = backtest(scores, prices, { top: [10], cost: breakEvenCost });
    expect(breakEvenCost).toBeGreaterThan(0.001);
    expect(portfolios[0].totalReturn).toBeCloseTo(benchmark.totalReturn, 7);
    const backwards = scores.map((row) => ({ ...row, score: -row.score }));
    expect(backtest(backwards, prices, { top: [10] }).portfolios[0].breakEvenCost).toBe(0);
  });

  it.each([
    [200, undefined, [20, 40, 60, 80], []],
    [50, undefined, [2, 5, 10, 20], [40, 60, 80]],
    [12, undefined, [1, 2, 5], [20, 40, 60, 80]],
    [50, [30, 3], [3], [30]],
  ])('on %d stocks, asked for %o, holds %o and skips %o', (stocks, top, sizes, skipped) => {
    const { scores, prices } = market(1, { stocks, days: 4 });
    const result = backtest(scores, prices, { top });
    expect([result.portfolios.map((portfolio) => portfolio.top), result.skipped]).toEqual([sizes, skipped]);
  });

  it('never borrows, trades through a limit, or lets a later price or the order of rows change a trade', () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const { scores, prices } = market(seed, { stocks: 12, days: 20, gaps: 0.1, sigma: 0.07 });
        const [{ trades, holdings }] = backtest(scores, prices, { top: [4] }).portfolios;
        for (const when of prices.days) {
          const weights = holdings.filter((holding) => holding.day === when).map(({ weight }) => weight);
          expect(weights.reduce((sum, weight) => sum + weight, 0)).toBeLessThan(1 + 1e-9);
        }
        const impossible = trades.filter(({ day: when, code, side, price }) => {
          const limit = prices.series.get(code).openLimit[prices.days.indexOf(when)];
          return !(price > 0) || limit === { buy: 1, sell: -1 }[side];
        });
        expect(impossible).toEqual([]);

        for (const { open, close } of prices.series.values()) {
          open.set(
            open.subarray(11).map((price) => price * 1.05),
            11,
          );
          close.set(
            close.subarray(10).map((price) => price * 1.05),
            10,
          );
        }
        const [changed] = backtest(scores.toReversed(), prices, { top: [4] }).portfolios;
        const early = (list) => list.filter((trade) => trade.day <= prices.days[10]);
        expect(early(changed.trades)).toEqual(early(trades));
        expect(changed.trades).not.toEqual(trades);
      }),
    );
  });
});
