import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

const STEPS = 2 ** 30;

/** Seeded draws. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
    // The first draws of neighbouring seeds are alike.
    this.generator.jump();
  }

  /** A whole number from 0 to `count − 1`. */
  below(count: number): number {
    return uniformInt(this.generator, 0, count - 1);
  }

  between(low: number, high: number): number {
    return low + ((high - low) * this.below(STEPS)) / STEPS;
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** A Poisson count. */
  count(mean: number): number {
    let events = -1;
    for (let waited = 0; waited <= mean; events++) waited -= Math.log(1 - this.between(0, 1));
    return events;
  }
}
