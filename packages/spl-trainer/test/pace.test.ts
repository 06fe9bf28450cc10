import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hard, linear, mixture } from '../src';
import { Schedule } from '../src/pace';

it('has the closed forms', () => {
  expect([0, 0.5, 2, 3].map((loss) => linear(loss, 2))).toEqual([1, 0.75, 0, 0]);
  expect([0, 1.9, 2].map((loss) => hard(loss, 2))).toEqual([1, 1, 0]);
  // λ = 4 and λ₂ = 2, so ζ = 4.
  expect([0, 2, 3.2, 4].map((loss) => mixture()(loss, 4))).toEqual([1, 1, 4 / 3.2 - 1, 0]);
});

it.each([linear, hard, mixture(0.3)])('weighs within [0, 1], never more for a higher loss or a lower λ', (scheme) => {
  const number = fc.double({ min: 0, max: 20, noNaN: true });
  fc.assert(
    fc.property(number, number, number, (loss, lambda, more) => {
      const weights = [0, scheme(loss + more, lambda), scheme(loss, lambda), scheme(loss, lambda + more), 1];
      expect(weights).toEqual(weights.toSorted((a, b) => a - b));
    }),
  );
});

// Class 0 is easy, with losses from 1 to 10; class 1 is hard, with losses from 11 to 20.
const losses = Float32Array.from({ length: 20 }, (_, i) => i + 1);
const classes = Array.from({ length: 20 }, (_, i) => Number(i >= 10));
const nothing = { losses: [], classes: [] };

/** The record of an epoch of that one batch. */
function epoch(schedule, history) {
  const { weights = [], lambdas = [] } = schedule.weigh(losses, classes, nothing, history) ?? {};
  return schedule.record({ losses, classes, weights, lambdas });
}

it('warms up, and then raises the quantile in each class', () => {
  const schedule = new Schedule({ scheme: 'hard', warmup: 1, start: 0.5, end: 0.9 }, 4);
  const history = [];
  while (history.length < 4) history.push({ pace: epoch(schedule, history) });
  expect(history.map(({ pace }) => pace?.lambda)).toEqual([undefined, [6, 16], [8, 18], [10, 20]]);
  expect(history[1].pace).toEqual({ lambda: [6, 16], share: 0.5, mix: [0.5, 0.5] });
});

it('with one λ for all, trains on the easy class alone', () => {
  const schedule = new Schedule({ warmup: 1, start: 0.5, perClass: false }, 4);
  expect(epoch(schedule, [{}])).toEqual({ lambda: [11], share: 0.5, mix: [1, 0] });
});

it('grows geometrically from the first quantile', () => {
  const schedule = new Schedule({ warmup: 1, start: 0.5, growth: 1.5 }, 4);
  expect(epoch(schedule, [{}, { pace: epoch(schedule, [{}]) }]).lambda).toEqual([9, 24]);
});

it("keeps each class's share of a batch, wherever its losses lie", () => {
  const loss = fc.float({ min: 0, max: 30, noNaN: true });
  const batch = fc.array(fc.tuple(loss, fc.integer({ min: 0, max: 2 })), { minLength: 1 });
  fc.assert(
    fc.property(
      batch,
      fc.constantFrom('linear', 'hard', 'mixture'),
      fc.constantFrom(undefined, 1),
      (rows, scheme, growth) => {
        const [values, labels] = [Float32Array.from(rows, ([value]) => value), rows.map(([, label]) => label)];
        const history = [{ pace: { lambda: [1, 1, 1] } }];
        const { weights } = new Schedule({ scheme, warmup: 1, growth }, 4).weigh(values, labels, nothing, history);
        for (const label of new Set(labels)) {
          const own = weights.filter((_, i) => labels[i] === label);
          expect(own.reduce((sum, weight) => sum + weight)).toBeCloseTo(own.length, 4);
        }
      },
    ),
  );
});

it('judges a small batch by the samples before it', () => {
  const schedule = new Schedule({ scheme: 'hard', warmup: 1, start: 0.5 }, 4);
  const { weights } = schedule.weigh(Float32Array.of(9, 12), [0, 1], { losses, classes }, [{}]);
  expect([...weights].map(Boolean)).toEqual([false, true]);
});

it("refuses options out of range, and a user's scheme that is", () => {
  expect(() => new Schedule({ warmup: 0 }, 4)).toThrow('`warmup` to be at least one epoch, but got 0');
  expect(() => new Schedule({ scheme: 'soft' }, 4)).toThrow('linear, hard, mixture, but got soft');
  expect(() => epoch(new Schedule({ scheme: () => 2, warmup: 1 }, 4), [{}])).toThrow('a weight in [0, 1], but got 2');
});
