import type { Estimate } from './bootstrap';
import { margins } from './confusion';
import { accuracyDifference, alwaysCalling, type Scorecard, total } from './scorecard';
import { argmax } from './statistics';

/** With fewer days than this, an interval resampled by day cannot be relied on. */
export const MIN_DAYS = 20;

export interface Verdict {
  /** `undecided` is for too few days. */
  readonly outcome: 'better' | 'no-better' | 'worse' | 'undecided';
  readonly sentence: string;
  /** The model's accuracy less the baseline's. */
  readonly overBaseline: Estimate;
  /** The same against the class that turned out commonest. */
  readonly overConstant: Estimate;
}

/** A simple model to beat, chosen without a look at the days on which it is scored. */
export interface Baseline {
  /** As it reads after "better than": `always saying up`. */
  readonly name: string;
  readonly card: Scorecard;
}

/** A difference in accuracy for people: `+0.6 points (−3.1 to +4.4)`. */
export function describeDifference({ value, interval: [low, high] }: Estimate): string {
  const points = (share: number): string => `${share < 0 ? '−' : '+'}${Math.abs(100 * share).toFixed(1)}`;
  return `${points(value)} points (${points(low)} to ${points(high)})`;
}

/**
 * Says whether a model did better than luck explains. It must beat both the baseline and the best constant call
 * in hindsight, each with a 95% interval above zero, over at least `MIN_DAYS` days.
 */
export function judge(model: Scorecard, baseline: Baseline, classes: readonly string[]): Verdict {
  const commonest = argmax(margins(total(model)).actual);
  const overBaseline = accuracyDifference(model, baseline.card);
  const overConstant = accuracyDifference(model, alwaysCalling(model, commonest));
  const verdict = (outcome: Verdict['outcome'], sentence: string): Verdict => ({
    outcome,
    sentence,
    overBaseline,
    overConstant,
  });

  if (model.size < MIN_DAYS) {
    return verdict('undecided', `Too few days to judge: ${model.size} with a label, and a verdict needs ${MIN_DAYS}.`);
  }
  const againstBaseline = `${baseline.name}: ${describeDifference(overBaseline)}.`;
  if (overBaseline.interval[1] < 0) return verdict('worse', `Worse than ${againstBaseline}`);
  if (overBaseline.interval[0] <= 0) return verdict('no-better', `No better than ${againstBaseline}`);
  if (overConstant.interval[0] > 0) return verdict('better', `Better than ${againstBaseline}`);
  const constant = `always saying ${classes[commonest]}, the best constant in hindsight`;
  return verdict('no-better', `No better than ${constant}: ${describeDifference(overConstant)}.`);
}
