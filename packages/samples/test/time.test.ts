import { us } from '@openbell/data-stocknet';
import { buildDataset, overnightTask, stocknetTask, trendTask } from '@openbell/samples';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { exchange, marketOf, randomParts, weekdays } from './markets';

const days = weekdays(110);
const split = { start: days[2], validation: days[80], test: days[90], end: days[109] };
const seeds = fc.integer({ min: 1, max: 1e6 });
const runs = { numRuns: 15 };

/** All that a model can see of a sample. */
const seen = (task) => (sample) => {
  const { corpora, start, night, context, ...rest } = sample;
  const read = night ? [night.codes, [...night.headlines]] : corpora.slice(start, start + task.days);
  return JSON.stringify([rest, [...context], read]);
};

/** One market until the cutoff of `day`, and another from then on. */
function spliced(task, past, future, day) {
  const cutoff = task.cutoff(exchange, day);
  const join = (key, isPast) => [...past[key].filter(isPast), ...future[key].filter((value) => !isPast(value))];
  return {
    news: join('news', ({ time }) => time < cutoff),
    bars: join('bars', (bar) => bar.day < day),
    index: join('index', (bar) => bar.day < day),
    context: join('context', (bar) => us.exchange.session(bar.day).close < cutoff),
  };
}

describe.each([
  ['trend', trendTask()],
  ['trend over 25 days', trendTask({ days: 25, lead: 0 })],
  ['StockNet', stocknetTask()],
  ['overnight', overnightTask({ headlines: 2 })],
  ['overnight excess', overnightTask({ excess: true, lead: 10 })],
])('%s', (_, task) => {
  const through = ({ rows }, day) =>
    rows.filter(({ sample }) => sample.day <= day).map(({ sample }) => seen(task)(sample));

  it('changes nothing through a day when all that comes after its cutoff changes', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 80, max: 105 }), (seed, t) => {
        const parts = randomParts(seed);
        const changed = spliced(task, parts, randomParts(seed + 1), days[t]);
        changed.bars.push(...days.slice(t).map((day) => ({ code: '0', day, open: 5, close: 5 })));
        const [before, after] = [parts, changed].map((one) => buildDataset(task, marketOf(one), split));
        const taught = ({ rows }) =>
          rows
            .filter((row) => row.split === 'train' || (row.split === 'validation' && t >= 90))
            .map(({ move, label }) => [move, label]);

        expect(after.fitted).toEqual(before.fitted);
        expect(after.trainingNews).toEqual(before.trainingNews);
        expect(taught(after)).toEqual(taught(before));
        expect(through(after, days[t])).toEqual(through(before, days[t]));
        expect(through(after, days[109])).not.toEqual(through(before, days[109]));
      }),
      runs,
    );
  });

  it('gives the same samples from files cut to its history, with no price for the day', () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 90, max: 108 }), (seed, t) => {
        const parts = randomParts(seed);
        const { fitted, rows } = buildDataset(task, marketOf(parts), split);
        const known = spliced(task, parts, { news: [], bars: [], index: [], context: [] }, days[t]);
        const first = days[t - task.history];
        const recent = (bars) => bars.filter(({ day }) => day >= first);
        const cut = marketOf({
          news: known.news.filter(({ time }) => time >= task.cutoff(exchange, first)),
          bars: recent(known.bars),
          index: recent(known.index),
          context: recent(known.context),
        });
        const samples = task.samples(cut, JSON.parse(JSON.stringify(fitted)), days[t]);
        const expected = rows.map(({ sample }) => sample).filter(({ day }) => day === days[t]);

        expect(samples.length).toBeGreaterThan(0);
        expect(samples.map(seen(task))).toEqual(expected.map(seen(task)));
        expect(samples.map((sample) => task.move(sample, cut)).every(Number.isNaN)).toBe(true);
      }),
      runs,
    );
  });

  it('fits plain JSON', () => {
    const { fitted } = buildDataset(task, marketOf(randomParts(1)), split);
    expect(JSON.parse(JSON.stringify(fitted))).toEqual(fitted);
  });
});
