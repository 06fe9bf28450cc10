import { join } from 'node:path';
import { type Bar, buildPrices, type Exchange, type MarketData } from '@openbell/market';
import { type Cell, writeCsv } from '@openbell/tables';
import { tradeBars } from './bars';
import { type Ceiling, ceilingOn, expectedCeiling, type Outcome } from './ceiling';
import { Dice } from './dice';
import { writeNews } from './news';
import { resolveOptions, type SimulationOptions } from './options';
import { type Company, createWorld } from './world';

/** The names of a simulated market's files, under the keys of a config's `data` section. */
export const SIMULATED_FILES = {
  news: 'simulated-news.csv',
  prices: 'simulated-prices.csv',
  universe: 'simulated-universe.csv',
  index: 'simulated-index.csv',
} as const;

export interface Simulation {
  readonly options: SimulationOptions;
  readonly companies: readonly Company[];
  readonly data: MarketData;
  /** What a perfect reader can expect over the whole market. */
  readonly ceiling: Ceiling;
  /** What it scores on some labelled samples, luck included: the figure to hold a model's test accuracy against. */
  ceilingOn(task: 'trend' | 'overnight', outcomes: readonly Outcome[]): number;
  /** Writes `SIMULATED_FILES` into a folder, in the plain formats. */
  write(folder: string): Promise<void>;
}

/**
 * A seeded market with a planted signal: in Chinese for the exchange `china`, else in English.
 * Each night brings each sector good, bad or neutral news, which some of its stocks carry as a headline.
 * The whole sector gaps that way at the open, and trends that way in the session `lag` days later.
 */
export function simulate(exchange: Exchange, given: Partial<SimulationOptions> = {}): Simulation {
  const options = resolveOptions(given);
  const dice = new Dice(options.seed);
  const world = createWorld(exchange, options, dice);
  const { companies } = world;
  const news = writeNews(world, dice);
  const { stocks, index } = tradeBars(world, dice);
  return {
    options,
    companies,
    data: {
      exchange,
      news,
      prices: buildPrices(exchange, stocks),
      universe: new Map(companies.map(({ code, name }) => [code, { name, spells: [{}] }])),
      index: buildPrices(exchange, index).series.get(index[0].code),
      context: [],
    },
    ceiling: expectedCeiling(world, news),
    ceilingOn: (task, outcomes) => ceilingOn(world, task, outcomes),
    async write(folder) {
      const table = (file: keyof typeof SIMULATED_FILES, header: string[], rows: Cell[][]): Promise<void> =>
        writeCsv(join(folder, SIMULATED_FILES[file]), header, rows);
      const quote = ({ day, open, close }: Bar): Cell[] => [day, open, close];
      const stories = news.map(({ time, codes, headline }) => [new Date(time).toISOString(), codes[0], headline]);
      const quotes = stocks.map((bar) => [bar.code, ...quote(bar)]);
      const members = companies.map(({ code, name }) => [code, name]);
      await table('news', ['time', 'codes', 'headline'], stories);
      await table('prices', ['code', 'date', 'open', 'close'], quotes);
      await table('universe', ['code', 'name'], members);
      await table('index', ['date', 'open', 'close'], index.map(quote));
    },
  };
}
