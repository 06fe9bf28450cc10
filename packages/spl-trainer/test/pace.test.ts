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
const observed = {
  losses: Array.from({ length: 20 }, (_, i) => i + 1),
  classes: Array.from({ length: 20 }, (_, i) => Number(i >= 10)),
};

it('warms up, and then raises the quantile in each class', () => {
  const schedule = new Schedule({ scheme: 'hard', warmup: 1, start: 0.5, end: 0.9 }, 4);
  expect([1, 2, 3, 4].map((epoch) => schedule.paceOf(epoch, observed)?.lambda)).toEqual([
    undefined,
    [6, 16],
    [8, 18],
    [10, 20],
  ]);
  expect(schedule.record(schedule.paceOf(2, observed), observed)).toEqual({
    lambda: [6, 16],
    share: 0.5,
    mix: [0.5, 0.5],
  });
});

it('with one λ for all, trains on the easy class alone', () => {
  const schedule = new Schedule({ warmup: 1, start: 0.5, perClass: false }, 4);
  expect(schedule.record(schedule.paceOf(2, observed), observed)).toEqual({ lambda: [11], share: 0.5, mix: [1, 0] });
});

it('grows geometrically from the first quantile', () => {
  const schedule = new Schedule({ warmup: 1, start: 0.5, growth: 1.5 }, 4);
  expect(schedule.paceOf(3, observed, schedule.paceOf(2, observed)).lambda).toEqual([9, 24]);
});

it("keeps each class's mean weight at 1", () => {
  const schedule = new Schedule({ scheme: 'linear', warmup: 1 }, 4);
  const pace = schedule.paceOf(2, observed);
  const totals = [0, 0];
  for (const [i, label] of observed.classes.entries())
    totals[label] += schedule.weight(pace, observed.losses[i], label);
  expect(totals).toEqual([expect.closeTo(10), expect.closeTo(10)]);
});

it("refuses options out of range, and a user's scheme that is", () => {
  expect(() => new Schedule({ warmup: 0 }, 4)).toThrow('`warmup` to be at least one epoch, but got 0');
  expect(() => new Schedule({ scheme: 'soft' }, 4)).toThrow('linear, hard, mixture, but got soft');
  expect(() => new Schedule({ scheme: () => 2, warmup: 1 }, 4).paceOf(2, observed)).toThrow(
    'a weight in [0, 1], but got 2',
  );
});
