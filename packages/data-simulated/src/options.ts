import { InputError } from '@openbell/market';

export interface SimulationOptions {
  readonly seed: number;
  /** Trading days, from 2021-01-04 on. */
  readonly days: number;
  readonly sectors: number;
  readonly stocksPerSector: number;
  /** How often a sector does what its news says; otherwise it moves at random. 0 plants no signal. */
  readonly strength: number;
  /** How often a stock leaves its sector and moves at random. Correlation in a sector is about `(1 − noise)²`. */
  readonly noise: number;
  /** How often a stock has its sector's news as a headline of its own, outside quiet stretches. */
  readonly coverage: number;
  /** Items for each stock and night, on average, that mislead or say nothing. Their words give them away. */
  readonly rumours: number;
  /** The share of days that a stock spends in stretches with no news at all. */
  readonly quiet: number;
  /** Sessions from a night's news to the trend that it tells of. The overnight move always follows at once. */
  readonly lag: number;
  /** Stamps the telling news at or after the open that it tells of, so that no sample may use it. */
  readonly late: boolean;
}

export const DEFAULT_SIMULATION: SimulationOptions = {
  seed: 1,
  days: 500,
  sectors: 8,
  stocksPerSector: 5,
  strength: 0.8,
  noise: 0,
  coverage: 0.7,
  rumours: 0.25,
  quiet: 0.2,
  lag: 0,
  late: false,
};

/** There are this many company names. */
export const MAX_STOCKS = 8000;

const RANGES = {
  days: [2, 20_000],
  sectors: [1, MAX_STOCKS],
  stocksPerSector: [1, MAX_STOCKS],
  lag: [0, 100],
  strength: [0, 1],
  noise: [0, 1],
  coverage: [0, 1],
  quiet: [0, 0.9],
  rumours: [0, 100],
} as const;
const COUNTS = ['days', 'sectors', 'stocksPerSector', 'lag'];

/** The options with their defaults, or a refusal. */
export function resolveOptions(given: Partial<SimulationOptions>): SimulationOptions {
  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const options: SimulationOptions = { ...DEFAULT_SIMULATION, ...Object.fromEntries(stated) };
  for (const [key, [least, most]] of Object.entries(RANGES)) {
    const value = options[key as keyof typeof RANGES];
    const whole = COUNTS.includes(key);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) continue;
    throw new InputError(`${key}: expected a ${whole ? 'whole ' : ''}number from ${least} to ${most}, got ${value}.`);
  }
  if (options.sectors * options.stocksPerSector > MAX_STOCKS) {
    throw new InputError(`sectors × stocksPerSector: expected at most ${MAX_STOCKS} stocks. Lower one of them.`);
  }
  // News that came too late for its own day would still be in time for a later trend.
  return options.late ? { ...options, lag: 0 } : options;
}
