import {
  type ContextSeries,
  InputError,
  type Instant,
  type MarketData,
  standardDeviation,
  stepReturn,
} from '@openbell/market';
import { countBefore, type Morning } from './calendar';
import type { Fitted, Sample, Task } from './types';

type Cutoff = Task<Sample, Fitted>['cutoff'];

/** How many of a context series' closes came strictly before a moment. */
export function closesBefore({ days, exchange }: ContextSeries, moment: Instant): number {
  return countBefore(days, (day) => exchange.session(day).close < moment);
}

/** The return of each series between our previous close and our cutoff: NaN on its holidays, or across a gap. */
function contextReturns({ context, exchange }: MarketData, { day, previous }: Morning, cutoff: Cutoff): number[] {
  return context.map((other) => {
    const first = closesBefore(other, exchange.session(previous).close);
    const end = closesBefore(other, cutoff(exchange, day));
    let growth = first < end ? 1 : NaN;
    for (let t = first; t < end; t++) growth *= 1 + stepReturn(other.series, t, 'close', 'close');
    return growth - 1;
  });
}

/** The σ of each context series' returns over the training mornings. */
export function fitContext(training: MarketData, mornings: readonly Morning[], cutoff: Cutoff): number[] {
  const returns = mornings.map((morning) => contextReturns(training, morning, cutoff));
  return training.context.map(({ name }, k) => {
    const sigma = standardDeviation(returns.map((row) => row[k]).filter(Number.isFinite));
    if (sigma > 0) return sigma;
    throw new InputError(
      `data.context: ${name} does not move between our close and our next open in the training period. ` +
        'Give a series from a market that closes in those hours, and name that market.',
    );
  });
}

/** One morning's context numbers: each return over its training σ, or 0 where there is none. */
export function contextOn(known: MarketData, fitted: Fitted, morning: Morning, cutoff: Cutoff): Float32Array {
  if (known.context.length !== fitted.contextSigma.length) {
    throw new InputError(
      `data.context: the run was trained with ${fitted.contextSigma.length} context series, and ` +
        `${known.context.length} are given. Give the same series, in the same order.`,
    );
  }
  return Float32Array.from(contextReturns(known, morning, cutoff), (move, k) => move / fitted.contextSigma[k] || 0);
}

/** The cutoff of a task that stops reading `lead` minutes before the opening price is fixed. */
export function beforeOpen(lead: number): Cutoff {
  if (!(lead >= 0)) throw new InputError(`data.lead: ${lead} would read news from after the open. Give 0 or more.`);
  return (exchange, day) => exchange.session(day).open - lead * 60_000;
}
