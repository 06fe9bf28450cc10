import { type Config, InputError, type Periods, type SweepConfig } from '@openbell/experiment';

/**
 * The split of each walk-forward fold, oldest first. The test period is cut into parts of equal length, and each has
 * as many trading days of validation just before it as the first has. Training ends where validation begins.
 */
export function foldSplits(
  days: readonly string[],
  { train, validation, test }: Periods,
  { folds, window }: Pick<SweepConfig, 'folds' | 'window'>,
): Config['split'][] {
  if (!test) {
    if (folds === 1) return [{ start: train.from, validation: validation.from, test: 'none', end: validation.to }];
    throw new InputError('sweep.folds needs a test period to cut, and split.test is none. Remove one of the two.');
  }
  const after = (day: string, shift: number): string => days[days.indexOf(day) + shift];
  const length = days.indexOf(test.to) - days.indexOf(test.from) + 1;
  if (folds > length) {
    throw new InputError(
      `sweep.folds is ${folds}, but the test period has ${length} trading days. Lower it, or move split.test earlier.`,
    );
  }
  const shiftOf = (fold: number): number => Math.round((fold * length) / folds);
  return Array.from({ length: folds }, (_, fold) => ({
    start: after(train.from, window === 'rolling' ? shiftOf(fold) : 0),
    validation: after(validation.from, shiftOf(fold)),
    test: after(test.from, shiftOf(fold)),
    end: after(test.from, shiftOf(fold + 1) - 1),
  }));
}
