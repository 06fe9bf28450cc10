import type { Code, Day, NewsItem } from '@openbell/market';
import type { Tone } from './language';
import type { World } from './world';

/** The accuracy that a perfect reader of the news can expect, under each task's default settings. */
export interface Ceiling {
  /** Three classes, from the stock's own news. Chance is a third. */
  readonly trend: number;
  /** Two classes, from the news of the stock's sector, for stocks with and without news. Chance is a half. */
  readonly overnight: { readonly news: number; readonly quiet: number };
}

/** A labelled stock and day, such as a row of `predictions.csv`. */
export interface Outcome {
  readonly day: Day;
  readonly code: Code;
  readonly label: string;
}

/** The sessions of news in a window of the trend task, by default. */
const WINDOW = 10;
const LABELS = ['down', 'preserve', 'up'];

/** What the stock's own headline says of the trend of session `t`. */
function trendTold({ options, companies, tones, told }: World, stock: number, t: number): Tone | undefined {
  const night = t - options.lag;
  return !options.late && told[stock][night] ? tones[night][companies[stock].sector] : undefined;
}

/** What any headline in the stock's sector says of night `t`. */
function gapTold({ options, companies, tones, told }: World, stock: number, t: number): Tone | undefined {
  const { sector } = companies[stock];
  const peers = told.slice(sector * options.stocksPerSector, (sector + 1) * options.stocksPerSector);
  return !options.late && peers.some((nights) => nights[t]) ? tones[t][sector] : undefined;
}

/**
 * A move follows the news with probability `q = strength × (1 − noise)`, and is random otherwise. So where the
 * share `s` of the samples has the telling news, the ceiling is `chance + s q (1 − chance)`.
 */
export function expectedCeiling(world: World, news: readonly NewsItem[]): Ceiling {
  const { options, days, companies } = world;
  const tally = (): { all: number; told: number } => ({ all: 0, told: 0 });
  const [trend, withNews, quiet] = [tally(), tally(), tally()];
  const count = (into: typeof trend, tone: Tone | undefined): void => {
    into.all++;
    if (tone !== undefined) into.told++;
  };

  const lastNight = new Map<Code, number>();
  let next = 0;
  for (let t = 1; t < days.length; t++) {
    const { open } = world.exchange.session(days[t]);
    for (; next < news.length && news[next].time < open; next++) lastNight.set(news[next].codes[0], t);
    companies.forEach(({ code }, stock) => {
      const since = t - (lastNight.get(code) ?? -Infinity);
      if (since < WINDOW) count(trend, options.lag < WINDOW ? trendTold(world, stock, t) : undefined);
      count(since === 0 ? withNews : quiet, gapTold(world, stock, t));
    });
  }
  const ceiling = ({ all, told }: typeof trend, chance: number): number =>
    chance + (told / Math.max(1, all)) * options.strength * (1 - options.noise) * (1 - chance);
  return { trend: ceiling(trend, 1 / 3), overnight: { news: ceiling(withNews, 0.5), quiet: ceiling(quiet, 0.5) } };
}

/** The accuracy of a perfect reader on these very outcomes. Where the news gives it no call, it scores chance. */
export function ceilingOn(world: World, task: 'trend' | 'overnight', outcomes: readonly Outcome[]): number {
  const sessions = new Map(world.days.map((day, t) => [day, t]));
  const stocks = new Map(world.companies.map(({ code }, stock) => [code, stock]));
  let right = 0;
  for (const { day, code, label } of outcomes) {
    const [stock, t] = [stocks.get(code), sessions.get(day)];
    if (stock === undefined || t === undefined) throw new RangeError(`${code} on ${day} is not in this market`);
    const tone = task === 'trend' ? trendTold(world, stock, t) : gapTold(world, stock, t) || undefined;
    if (tone === undefined) right += task === 'trend' ? 1 / 3 : 1 / 2;
    else if (LABELS[tone + 1] === label) right++;
  }
  return right / outcomes.length;
}
