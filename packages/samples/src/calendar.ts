import type { Day, Prices } from '@openbell/market';

/** How many items at the start of a sorted list pass `isBefore`. */
export function countBefore<T>(sorted: readonly T[], isBefore: (item: T) => boolean): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The position of a trading day in `prices.days`, or the one it would take. */
export function positionOf(prices: Prices, day: Day): number {
  return countBefore(prices.days, (other) => other < day);
}

/** A day to predict. */
export interface Morning {
  readonly day: Day;
  /** The session before it. */
  readonly previous: Day;
  /** How many sessions have prices before it. */
  readonly t: number;
}

/** The sessions from `from` up to `to`, and `to` itself, which may have no prices yet. Each has one before it. */
export function mornings(prices: Prices, from: Day, to: Day): Morning[] {
  const first = positionOf(prices, from);
  return [...prices.days.slice(first, positionOf(prices, to)), to]
    .map((day, k) => ({ day, previous: prices.days[first + k - 1], t: first + k }))
    .filter(({ day, t }) => t > 0 && day >= from);
}

/** The sessions from `from` to the last that has prices. */
export function morningsFrom(prices: Prices, from: Day): Morning[] {
  return mornings(prices, from, prices.days[prices.days.length - 1]);
}
