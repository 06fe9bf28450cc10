import { join } from 'node:path';
import { china } from '@openbell/data-china';
import { tse } from '@openbell/data-reuters-tse';
import { simulate, SIMULATED_FILES } from '@openbell/data-simulated';
import { us } from '@openbell/data-stocknet';
import { readMarket } from '@openbell/market';
import { buildDataset, isIndex, overnightTask, trendTask } from '@openbell/samples';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/testing/files';

function outcomes(task, { data }, keep = () => true) {
  return buildDataset(task, data)
    .rows.filter(({ sample, label }) => label !== undefined && !isIndex(sample) && keep(sample))
    .map(({ sample, label }) => ({ sample, day: sample.day, code: sample.code, label: task.classes[label] }));
}

const GOOD = /lifts|record|beats|wins|boosts/;
const BAD = /cuts|loss|misses|warns|scraps/;
const RUMOUR = /:|festival|lobby|canteen|school/;
const toneOf = ({ headline }) => (GOOD.test(headline) ? 'up' : BAD.test(headline) ? 'down' : 'preserve');

/** How often the items `lag` corpora back, of one kind, name the trend's label. */
function agreement(simulation, lag, isRumour = false) {
  const calls = outcomes(trendTask(), simulation).flatMap(({ sample, label }) =>
    sample.corpora[sample.start + 9 - lag]
      .filter(({ headline }) => RUMOUR.test(headline) === isRumour)
      .map((item) => toneOf(item) === label),
  );
  expect(calls.length).toBeGreaterThan(2000);
  return calls.filter(Boolean).length / calls.length;
}

const near = (value, target, within = 0.025) => expect(Math.abs(value - target)).toBeLessThan(within);

describe('simulate', () => {
  it('gives the same market for a seed, and another for the next', () => {
    const make = (seed) => simulate(tse.exchange, { seed, days: 30 }).data;
    expect(make(3)).toEqual(make(3));
    expect(make(4).news).not.toEqual(make(3).news);
  });

  it.each([tse, china, us])('spells distinct codes and names for $exchange.name', ({ exchange }) => {
    const { companies, data } = simulate(exchange, { days: 3, sectors: 400, stocksPerSector: 20 });
    expect(companies.every(({ code }) => exchange.code(code) === code)).toBe(true);
    expect(new Set(companies.map(({ code }) => code)).size).toBe(8000);
    expect(new Set(companies.map(({ name }) => name)).size).toBe(8000);
    expect(/\p{Script=Han}/u.test(data.news[0].headline)).toBe(exchange.name === 'china');
  });

  it.each([
    [tse, {}],
    [china, {}],
    [tse, { noise: 0.2, lag: 3, rumours: 2, coverage: 0.3 }],
  ])('has the ceiling that a perfect reader reaches (%#)', ({ exchange }, options) => {
    const market = simulate(exchange, { days: 1000, ...options });
    const on = (keep) => market.ceilingOn('overnight', outcomes(overnightTask(), market, keep));
    near(market.ceilingOn('trend', outcomes(trendTask(), market)), market.ceiling.trend, 0.015);
    near(
      on(({ news }) => news > 0),
      market.ceiling.overnight.news,
      0.015,
    );
    near(
      on(({ news }) => news === 0),
      market.ceiling.overnight.quiet,
      0.015,
    );
    expect(market.ceiling.overnight.quiet).toBeGreaterThan(0.65);
  });

  it('puts the signal in the words of real news, at the lag alone', () => {
    const market = simulate(tse.exchange, { lag: 2, days: 1500 });
    near(agreement(market, 2), 0.8 + 0.2 / 3);
    near(agreement(market, 0), 1 / 3);
    near(agreement(market, 2, true), 1 / 3);
  });

  it.each([{ strength: 0 }, { late: true }, { late: true, lag: 2 }])('tells nothing with %o', (options) => {
    const market = simulate(tse.exchange, options);
    for (const lag of [0, 1, 2]) near(agreement(market, lag), 1 / 3);
    expect(market.ceiling).toEqual({ trend: 1 / 3, overnight: { news: 0.5, quiet: 0.5 } });
  });

  it('keeps late news out of every night', () => {
    const { rows } = buildDataset(overnightTask(), simulate(tse.exchange, { late: true, days: 80 }).data);
    const read = rows.flatMap(({ sample }) => sample.night.headlines.get(sample.node) ?? []);
    expect(read.length).toBeGreaterThan(100);
    expect(read.every(({ headline }) => RUMOUR.test(headline))).toBe(true);
  });

  it('joins the stocks of a sector, and no others', () => {
    const { data, companies } = simulate(china.exchange);
    const [positive, negative] = buildDataset(overnightTask(), data).fitted.graph.relations;
    expect([positive.length, negative.length]).toEqual([8 * 10, 0]);
    expect(positive.every(([a, b]) => companies[a].sector === companies[b].sector)).toBe(true);
  });

  it('refuses an option out of range', () => {
    expect(() => simulate(tse.exchange, { strength: 80 })).toThrow('strength: expected a number from 0 to 1, got 80');
    expect(() => simulate(tse.exchange, { sectors: 100, stocksPerSector: 100 })).toThrow('at most 8000');
  });
});

it.each([tse, china, us])('writes files that read back as the market in memory, for $exchange.name', async (market) => {
  const simulation = simulate(market.exchange, { days: 40 });
  const folder = scratch();
  await simulation.write(folder);
  const paths = Object.fromEntries(Object.entries(SIMULATED_FILES).map(([key, name]) => [key, join(folder, name)]));
  const { data } = await readMarket(market, paths);
  const lines = ({ news }) =>
    news.map(({ time, codes, headline }) => `${time} ${codes} ${headline.normalize('NFKC')}`).sort();
  expect(lines(data)).toEqual(lines(simulation.data));
  expect([data.prices, data.index]).toEqual([simulation.data.prices, simulation.data.index]);
});
