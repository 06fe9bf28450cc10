import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, shuffled } from '../src/random';

const draw = (...key) => Array.from({ length: 4 }, createRandom(...key)).join();

it('gives one stream for a key, and another for each key near it', () => {
  expect(draw(1, 2)).toBe(draw(1, 2));
  const keys = Array.from({ length: 4000 }, (_, i) => [i % 10, Math.floor(i / 10) % 20, Math.floor(i / 200)]);
  expect(new Set([...keys.map((key) => draw(...key)), draw(1), draw(1, 0)]).size).toBe(4002);
});

it('fills the unit square evenly with consecutive pairs', () => {
  const [random, cells] = [createRandom(7), new Array(100).fill(0)];
  for (let i = 0; i < 100_000; i++) cells[10 * Math.floor(10 * random()) + Math.floor(10 * random())]++;
  // χ² with 99 degrees of freedom is below 149 in 999 cases of 1,000.
  expect(cells.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(149);
});

it('shuffles without losing an item, into every order', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat()),
      fc.nat(),
      (items, seed) => void expect(shuffled(items, createRandom(seed)).sort()).toEqual(items.toSorted()),
    ),
  );
  expect(new Set(Array.from({ length: 100 }, (_, seed) => shuffled([1, 2, 3], createRandom(seed)).join())).size).toBe(
    6,
  );
});
