import {
  accuracy,
  auc,
  brier,
  calibration,
  estimateAccuracy,
  estimateMcc,
  type Forecast,
  judge,
  logLoss,
  macroF1,
  mcc,
  type Ranking,
  ranking,
  type Scorecard,
  total,
} from '@openbell/evaluate';
import type { MarketData } from '@openbell/market';
import { openToClose } from '@openbell/samples';
import { type Cards, cardsOf, extraCards, withNews } from './cards';
import { isLabelled, type Row, type RunFacts, scoreOf } from './rows';
import type { GroupMetrics, SplitMetrics } from './types';

export const countOf = (card: Scorecard): number => total(card).reduce((sum, count) => sum + count, 0);

export function groupMetrics({ model, majority, contextOnly }: Cards): GroupMetrics {
  const { value, interval } = estimateAccuracy(model);
  return {
    samples: countOf(majority),
    days: model.size,
    accuracy: value,
    interval,
    mcc: mcc(total(model)),
    majority: accuracy(total(majority)),
    contextOnly: contextOnly && accuracy(total(contextOnly)),
  };
}

/** The figures of one model's calls and probabilities, beyond accuracy. */
export function quality(
  card: Scorecard,
  forecasts: readonly Forecast[],
): Record<'mcc' | 'macroF1' | 'auc' | 'brier', number> {
  const confusion = total(card);
  return { mcc: mcc(confusion), macroF1: macroF1(confusion), auc: auc(forecasts), brier: brier(forecasts) };
}

export function rankingOf(rows: readonly Row[], moveOf = (row: Row): number => row.move): Ranking {
  return ranking(rows.map((row) => ({ day: row.day, score: scoreOf(row), move: moveOf(row) })));
}

export function splitMetrics(rows: readonly Row[], { task, classes }: RunFacts, data: MarketData): SplitMetrics {
  const main = withNews(rows);
  const labelled = main.filter(isLabelled);
  const cards = cardsOf(labelled, classes.length);
  const confusion = total(cards.model);
  const { overBaseline, overConstant } = judge(cards.model, { name: 'the baseline', card: cards.baseline }, classes);
  return {
    ...groupMetrics(cards),
    ...quality(cards.model, labelled),
    mccInterval: estimateMcc(cards.model).interval,
    logLoss: logLoss(labelled),
    overBaseline,
    overConstant,
    confusion: classes.map((_, actual) => classes.map((_, called) => confusion[actual * classes.length + called] ?? 0)),
    calibration: calibration(labelled, classes.length - 1),
    ranking: rankingOf(main),
    ...(task === 'overnight' && overnightMetrics(rows, data)),
  };
}

const NO_CONTEXT = new Float32Array();

function overnightMetrics(rows: readonly Row[], data: MarketData): Partial<SplitMetrics> {
  const { allMoves, quiet, connected, isolated, index } = extraCards(rows);
  const tradable = ({ day, code, news }: Row): number => openToClose({ day, code, news, context: NO_CONTEXT }, data);
  return {
    openToClose: rankingOf(withNews(rows), tradable),
    allMoves: groupMetrics(allMoves),
    associative: { all: groupMetrics(quiet), connected: groupMetrics(connected), isolated: groupMetrics(isolated) },
    index: index.model.size > 0 ? groupMetrics(index) : undefined,
  };
}
