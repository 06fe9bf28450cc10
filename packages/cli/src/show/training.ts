import type { Metrics, Progress, TrainedRun } from '@openbell/experiment';
import { summariseAccount, summariseSplits } from './data';
import type { Meter } from './meter';
import { count, fixed, percent, range, shortPath, table } from './text';

/** Shows one event of a run on stderr. */
export function showProgress(meter: Meter, progress: Progress): void {
  switch (progress.type) {
    case 'stage':
      meter.restart();
      return meter.say(progress.text);
    case 'work':
      return meter.update(progress.share, progress.text);
    case 'warning':
      return meter.say(`warning: ${progress.text}`);
    case 'folder':
      return meter.say(`Run folder: ${shortPath(progress.folder)}`);
    case 'backend':
      return meter.say(`Backend: ${progress.description}`);
    case 'read':
      return meter.say(summariseAccount(progress.account).join('\n'));
    case 'samples':
      return meter.say(summariseSplits(progress.splits).join('\n'));
    case 'step':
      return meter.update(shareDone(progress), `epoch ${progress.epoch}/${progress.epochs}`);
    case 'epoch':
      return meter.say(showEpoch(progress.record) + meter.timeLeft());
  }
}

export function showEpoch(record: Extract<Progress, { type: 'epoch' }>['record']): string {
  const { epoch, loss, validationLoss, validationAccuracy, pace } = record;
  const inUse = pace ? `, ${percent(pace.share, 0)} of samples in use` : '';
  const validation = `validation loss ${fixed(validationLoss, 4)}, accuracy ${percent(validationAccuracy)}`;
  return `epoch ${epoch}: loss ${fixed(loss, 4)}, ${validation}${inUse}`;
}

export function shareDone({ epoch, epochs, step, steps }: Extract<Progress, { type: 'step' }>): number {
  return (epoch - 1 + step / steps) / epochs;
}

export function showRun({ metrics, folder, report }: TrainedRun): string[] {
  return [...showMetrics(metrics), `Run: ${folder}`, ...(report ? [`Report: ${report}`] : [])];
}

export function showMetrics(metrics: Metrics): string[] {
  const rows = (['validation', 'test'] as const).flatMap((split) => {
    const figures = metrics[split];
    if (!figures) return [];
    const { samples, accuracy, interval, majority, mcc } = figures;
    return [[split, count(samples), percent(accuracy), range(interval), percent(majority), fixed(mcc)]];
  });
  return [
    `${metrics.model}: ${metrics.verdict}`,
    ...table([['split', 'samples', 'accuracy', '95% interval', 'majority', 'MCC'], ...rows]),
  ];
}
