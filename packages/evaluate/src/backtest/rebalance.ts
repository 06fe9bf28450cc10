/** One stock's part in a morning's trades. */
export interface Leg {
  /** What is held now. */
  readonly value: number;
  /** The least that can be held afterwards: `value` where it cannot be sold. */
  readonly floor: number;
  /** The most that may be: `value` where it cannot be bought, and `floor` where it is not wanted. */
  readonly cap: number;
}

/** Enough halvings to reach the precision of a double. */
const HALVINGS = 52;

/** What each leg holds afterwards: as nearly equal as floors and caps allow, and as much as `equity` pays for. */
export function rebalance(legs: readonly Leg[], equity: number, cost: number): number[] {
  const target = ({ floor, cap }: Leg, level: number): number => (level < floor ? floor : level > cap ? cap : level);
  const needed = (level: number): number => {
    let total = 0;
    for (const leg of legs) {
      const held = target(leg, level);
      total += held + cost * Math.abs(held - leg.value);
    }
    return total;
  };

  let [affordable, tooHigh] = [0, equity];
  for (let step = 0; step < HALVINGS; step++) {
    const level = (affordable + tooHigh) / 2;
    if (needed(level) <= equity) affordable = level;
    else tooHigh = level;
  }
  return legs.map((leg) => target(leg, affordable));
}
