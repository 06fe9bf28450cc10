import type { Bar } from '@openbell/market';
import type { Dice } from './dice';
import { anyTone, type Tone } from './language';
import type { World } from './world';

// The sizes keep the classes apart. A gap is past half an hourly σ, and too small to carry the next
// open-to-open move out of its tercile. So a label is its tone, and the ceiling can be worked out exactly.
const GAP = 0.01;
const TREND = 0.025;
const JITTER = 0.001;

const rounded = (price: number): number => Number(price.toPrecision(7));

/** The prices of the stocks, and of an index that holds them in equal weights. */
export function tradeBars({ options, days, companies, tones }: World, dice: Dice): { stocks: Bar[]; index: Bar[] } {
  const follow = (tone: Tone | undefined): Tone =>
    tone !== undefined && dice.chance(options.strength) ? tone : anyTone(dice);
  /** Each stock's move, when its sector's news had these tones. */
  function moves(news: readonly Tone[] | undefined, size: number): number[] {
    const sectors = tones[0].map((_, sector) => follow(news?.[sector]));
    return companies.map(({ sector }) => {
      const tone = dice.chance(options.noise) ? anyTone(dice) : sectors[sector];
      return tone * size + dice.between(-JITTER, JITTER);
    });
  }
  const average = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

  const stocks: Bar[] = [];
  const index: Bar[] = [];
  const closes = new Map(companies.map(({ code }) => [code, dice.between(50, 500)]));
  days.forEach((day, t) => {
    function bar(code: string, gap: number, trend: number): Bar {
      const open = rounded((closes.get(code) ?? 1000) * (1 + gap));
      const close = rounded(open * (1 + trend));
      closes.set(code, close);
      return { code, day, open, close };
    }
    const gaps = moves(tones[t], GAP);
    const trends = moves(tones[t - options.lag], TREND);
    companies.forEach(({ code }, stock) => stocks.push(bar(code, gaps[stock], trends[stock])));
    index.push(bar('index', average(gaps), average(trends)));
  });
  return { stocks, index };
}
