import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { addDays } from '@openbell/market';

/** Seeded draws for the tests. */
export function dice(seed) {
  const generator = mersenne(seed);
  const uniform = () => uniformInt(generator, 1, 2 ** 30 - 1) / 2 ** 30;
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}

export const day = (t) => addDays('2021-01-01', t);
