import type { Day, Instant } from '@openbell/market';
import { mornings, morningsFrom } from './calendar';
import { contextOn, fitContext } from './context';
import { stepMove } from './moves';
import { RECENT_SESSIONS, stocksSeen } from './stocks';
import type { TrendTask } from './trend';
import { windowSamples } from './windows';

const DAY = 86_400_000;

/** The data set dates its tweets in UTC. */
const midnight = (day: Day): Instant => Date.parse(day);

/**
 * The protocol of Xu and Cohen (2018): from the tweets of the five calendar days before `t`, call
 * `close(t) / close(t−1) − 1` as up (above 0.55%) or down (−0.5% or less). Moves in between have no label.
 * It reads news from after the close that it measures from, so it is a yardstick that cannot be traded.
 */
export function stocknetTask({ days = 5 }: { readonly days?: number } = {}): TrendTask {
  const cutoff: TrendTask['cutoff'] = (_, day) => midnight(day);
  return {
    classes: ['down', 'up'],
    days,
    history: Math.max(days, RECENT_SESSIONS),
    horizon: 0,
    split: { start: '2014-01-01', validation: '2015-08-01', test: '2015-10-01', end: '2015-12-31' },
    cutoff,
    fit(training, from) {
      const period = morningsFrom(training.prices, from);
      return {
        codes: stocksSeen(training, period),
        contextSigma: fitContext(training, period, cutoff),
        thresholds: [-0.005, 0.0055],
      };
    },
    samples(known, fitted, day, lastDay = day) {
      const offset = (other: Day): number => (midnight(other) - midnight(day)) / DAY;
      return windowSamples(known, {
        days,
        bounds: Array.from({ length: days + offset(lastDay) + 1 }, (_, k) => midnight(day) + (k - days) * DAY),
        mornings: mornings(known.prices, day, lastDay).map((morning) => ({
          ...morning,
          start: offset(morning.day),
          context: contextOn(known, fitted, morning, cutoff),
        })),
      });
    },
    move: (sample, data) => stepMove(data, sample, 'close', 'close'),
    label(_, move, { thresholds: [lower, upper] }) {
      if (move <= lower) return 0;
      return move > upper ? 1 : undefined;
    },
  };
}
