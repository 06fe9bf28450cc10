import { type Line, lineChart } from '../charts';
import { panels, type Section } from '../layout';
import type { Epoch, Learning } from '../types';

export function learningSection({ history, bestEpoch }: Learning, classes: readonly string[]): Section {
  const epochs = { axis: 'Epoch', x: history.map(({ epoch }) => String(epoch)) };
  const mark = bestEpoch ? { at: String(bestEpoch), label: 'kept' } : undefined;
  const line = (name: string, value: (epoch: Epoch) => number | undefined): Line => ({
    name,
    values: history.map((epoch) => value(epoch) ?? NaN),
  });
  const losses = [line('training', ({ loss }) => loss), line('validation', ({ validationLoss }) => validationLoss)];
  const accuracies = [line('validation', ({ validationAccuracy }) => validationAccuracy)];

  const pace = history.find((epoch) => epoch.pace)?.pace;
  const lambdaNames = pace?.lambda.length === classes.length ? classes : ['all classes'];
  const lambdas = lambdaNames.map((name, k) => line(name, ({ pace }) => pace?.lambda[k]));
  const inUse = [
    ...classes.map((name, k) => line(name, ({ pace }) => pace && pace.share * pace.mix[k])),
    { ...line('all', ({ pace }) => pace?.share ?? 1), dashed: true },
  ];
  return {
    title: 'Learning',
    lead: [
      'The weights that are kept come from the epoch that did best on validation.',
      pace &&
        ' After a warm-up on all samples, self-paced learning uses those whose loss is below λ, so the training loss drops.',
    ],
    body: panels(
      lineChart('Loss', { ...epochs, lines: losses, mark }),
      lineChart('Validation accuracy', { ...epochs, lines: accuracies, mark, step: 2, unit: '%' }),
      pace && lineChart('The pace, λ', { ...epochs, lines: lambdas }),
      pace && lineChart('Samples in use, as a share of all', { ...epochs, lines: inUse, unit: '%' }),
    ),
  };
}
