import { type Day, InputError, type MarketData, quantile } from '@openbell/market';
import { mornings, morningsFrom } from './calendar';
import { beforeOpen, contextOn, fitContext } from './context';
import { stepMove } from './moves';
import { RECENT_SESSIONS, stocksSeen } from './stocks';
import type { Fitted, Task, TrendSample } from './types';
import { windowSamples } from './windows';

export interface TrendOptions {
  /** N, the sessions of news in a window. Default 10. */
  readonly days?: number;
  /** Minutes before the open at which the news is cut off. Default 10. */
  readonly lead?: number;
  /** Fixed class thresholds as fractions, such as `[-0.0041, 0.0087]`. Default: the training samples' terciles. */
  readonly thresholds?: readonly [number, number] | 'terciles';
}

export interface TrendFitted extends Fitted {
  /** The moves at which `down` ends and `up` begins. */
  readonly thresholds: readonly [number, number];
}

export interface TrendTask extends Task<TrendSample, TrendFitted> {
  /** How many corpora a sample's window has. */
  readonly days: number;
}

/**
 * The task of Hu et al. (2018): from a stock's news of the last N sessions, call `open(t+1) / open(t) − 1` as down,
 * preserve or up. A session's corpus runs from its cutoff to the next one's, so weekend news is kept.
 */
export function trendTask({ days = 10, lead = 10, thresholds = 'terciles' }: TrendOptions = {}): TrendTask {
  if (thresholds !== 'terciles' && !(thresholds[0] <= thresholds[1])) {
    throw new InputError(`thresholds: ${thresholds[0]} is above ${thresholds[1]}. Give the lower one first.`);
  }
  const cutoff = beforeOpen(lead);
  const move = (sample: TrendSample, data: MarketData): number => stepMove(data, sample, 'open', 'open', 1);

  function samples(known: MarketData, fitted: Fitted, day: Day, lastDay = day): TrendSample[] {
    const wanted = mornings(known.prices, day, lastDay);
    if (wanted.length === 0) return [];
    // Sessions from before the prices begin are unknown, and get empty corpora.
    const earlier = Array.from({ length: days }, (_, k) => known.prices.days[Math.max(0, wanted[0].t - days + k)]);
    return windowSamples(known, {
      days,
      bounds: [...earlier, ...wanted.map(({ day }) => day)].map((session) => cutoff(known.exchange, session)),
      mornings: wanted.map((morning, start) => ({
        ...morning,
        start,
        context: contextOn(known, fitted, morning, cutoff),
      })),
    });
  }

  function terciles(training: MarketData, fitted: Fitted, from: Day): [number, number] {
    const to = training.prices.days[training.prices.days.length - 1];
    const moves = samples(training, fitted, from, to)
      .map((sample) => move(sample, training))
      .filter(Number.isFinite);
    if (moves.length === 0) {
      throw new InputError(
        `No labelled sample from ${from} to ${to}, the training period: no stock has both news and two opening ` +
          'prices in a row. Make sure that the codes in the news match those of the prices, or move split.validation.',
      );
    }
    const sorted = Float64Array.from(moves).sort();
    return [quantile(sorted, 1 / 3), quantile(sorted, 2 / 3)];
  }

  return {
    classes: ['down', 'preserve', 'up'],
    days,
    history: Math.max(days, RECENT_SESSIONS),
    horizon: 1,
    cutoff,
    samples,
    move,
    fit(training, from) {
      const period = morningsFrom(training.prices, from);
      const fitted = { codes: stocksSeen(training, period), contextSigma: fitContext(training, period, cutoff) };
      return { ...fitted, thresholds: thresholds === 'terciles' ? terciles(training, fitted, from) : thresholds };
    },
    label(_, rise, { thresholds: [lower, upper] }) {
      if (Number.isNaN(rise)) return undefined;
      if (rise < lower) return 0;
      return rise > upper ? 2 : 1;
    },
  };
}
