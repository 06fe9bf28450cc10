import {
  accuracyDifference,
  estimateAccuracy,
  macroF1,
  mcc,
  type Ranking,
  type Scorecard,
  total,
} from '@openbell/evaluate';
import type { Diagnostics, GroupRow, ModelRow, RankingRow } from '@openbell/report';
import { type Cards, type ExtraGroup, GROUP_NAMES, withNews } from './cards';
import { countOf, quality } from './figures';
import { isLabelled, type Row, type RunFacts } from './rows';
import type { GroupMetrics, SplitMetrics } from './types';

/** The rows of the simple baselines, for the table of models. `chosen` names the one to beat. */
export function baselineRows(rows: readonly Row[], cards: Cards, chosen: string): ModelRow[] {
  const labelled = withNews(rows).filter(isLabelled);
  const row = (name: string, card: Scorecard): ModelRow => ({
    name,
    role: name === chosen ? 'baseline' : undefined,
    samples: labelled.length,
    accuracy: estimateAccuracy(card),
    mcc: mcc(total(card)),
    macroF1: macroF1(total(card)),
    overBaseline: name === chosen ? undefined : accuracyDifference(card, cards.baseline),
  });
  const models = [row('majority', cards.majority)];
  if (cards.contextOnly) {
    const forecasts = labelled.map(({ label, contextOnly = [] }) => ({ label, probabilities: contextOnly }));
    models.push({ ...row('context-only', cards.contextOnly), ...quality(cards.contextOnly, forecasts) });
  }
  return models.some(({ role }) => role === 'baseline') ? models : [...models, row(chosen, cards.baseline)];
}

export function modelRow(name: string, figures: SplitMetrics): ModelRow {
  const { samples, accuracy, interval, overBaseline, mcc, macroF1, auc, brier } = figures;
  return {
    name,
    role: 'main',
    samples,
    accuracy: { value: accuracy, interval },
    overBaseline,
    mcc,
    macroF1,
    auc,
    brier,
  };
}

/** The overnight task's groups that have samples, each with a row for every model. */
export function groupRows(
  models: readonly { model: string; groups?: Partial<Record<ExtraGroup, GroupMetrics>> }[],
): GroupRow[] {
  return (Object.keys(GROUP_NAMES) as ExtraGroup[]).flatMap((key) =>
    models.flatMap(({ model, groups }) => {
      const figures = groups?.[key];
      // Where all the quiet stocks are of one kind, that kind's row says it all.
      const isRepeat = key === 'quiet' && !(groups?.connected?.samples && groups.isolated?.samples);
      if (!figures?.samples || isRepeat) return [];
      const { samples, accuracy, interval, majority, contextOnly } = figures;
      return {
        group: GROUP_NAMES[key],
        model,
        samples,
        accuracy: { value: accuracy, interval },
        majority,
        contextOnly,
      };
    }),
  );
}

const MOVE_NAMES = { trend: 'Open-to-open return', stocknet: 'Close-to-close return', overnight: 'Overnight move' };

export function diagnosticsOf(figures: SplitMetrics, { task }: RunFacts): Diagnostics {
  const named = (name: string, ranking?: Ranking): RankingRow[] => (ranking ? [{ name, ...ranking }] : []);
  return {
    confusion: figures.confusion,
    calibration: figures.calibration,
    rankings: [
      ...named(MOVE_NAMES[task], figures.ranking),
      ...named('Open-to-close return, which can be traded', figures.openToClose),
    ],
  };
}

/** What stands under the verdict. */
export function headerFacts(model: string, split: string, cards: Cards, facts: RunFacts): Record<string, string> {
  const days = [...cards.model.keys()];
  return {
    Model: model,
    Market: facts.market,
    [split === 'test' ? 'Test period' : 'Validation period']: days.length ? `${days[0]} to ${days.at(-1)}` : 'empty',
    Labelled: `${countOf(cards.majority).toLocaleString('en-US')} samples on ${days.length} days`,
    Backend: facts.backend,
  };
}
