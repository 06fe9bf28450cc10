import { argmax, describeDifference, judge, pool, type Scorecard, scorecard, type Verdict } from '@openbell/evaluate';
import { isLabelled, type Row, type RunFacts } from './rows';

/** How a model and the simple baselines called the same samples. */
export interface Cards {
  readonly model: Scorecard;
  readonly majority: Scorecard;
  readonly contextOnly?: Scorecard;
  /** The one of those two that did better on validation. */
  readonly baseline: Scorecard;
}

/** The overnight task's groups beside the main figure, as a report names them. */
export const GROUP_NAMES = {
  allMoves: 'Stocks with news, all moves but zero',
  quiet: 'Stocks without news',
  connected: 'Stocks without news, connected',
  isolated: 'Stocks without news, isolated',
  index: 'The index',
} as const;

export type ExtraGroup = keyof typeof GROUP_NAMES;

export const withNews = (rows: readonly Row[]): Row[] => rows.filter(({ group }) => group === 'news');

export function cardsOf(rows: readonly Row[], classes: number): Cards {
  const labelled = rows.filter(isLabelled);
  const card = (call: (row: Row) => number): Scorecard => scorecard(labelled, classes, call);
  const byContext = ({ contextOnly = [] }: Row): number => argmax(contextOnly);
  return {
    model: card(({ probabilities }) => argmax(probabilities)),
    majority: card(({ majority }) => majority),
    contextOnly: labelled[0]?.contextOnly && card(byContext),
    baseline: card((row) => (row.baseline === 'majority' ? row.majority : byContext(row))),
  };
}

/** The cards of the overnight task's groups. */
export function extraCards(rows: readonly Row[]): Record<ExtraGroup, Cards> {
  const of = (...groups: Row['group'][]): Cards =>
    cardsOf(
      rows.filter(({ group }) => groups.includes(group)),
      2,
    );
  const moved = withNews(rows).filter(({ move }) => Math.abs(move) > 0);
  const bySign = moved.map((row) => ({ ...row, label: Number(row.move > 0) }));
  return {
    allMoves: cardsOf(bySign, 2),
    quiet: of('connected', 'isolated'),
    connected: of('connected'),
    isolated: of('isolated'),
    index: of('index'),
  };
}

/** The cards of a model's seeds, which share their baselines. */
export function poolCards(seeds: readonly Cards[]): Cards {
  return { ...seeds[0], model: pool(seeds.map(({ model }) => model)) };
}

/** The simple baseline, as a table and as a sentence name it. The folds of a sweep may each have their own. */
export function baselineNames(rows: readonly Row[], { classes }: RunFacts): { name: string; phrase: string } {
  const main = withNews(rows);
  const chosen = new Set(main.map(({ baseline }) => baseline));
  const calls = new Set(main.map(({ majority }) => classes[majority]));
  if (chosen.size > 1) return { name: 'simple baseline', phrase: 'each fold’s simple baseline' };
  if (chosen.has('context-only')) return { name: 'context-only', phrase: 'the context-only baseline' };
  return { name: 'majority', phrase: calls.size === 1 ? `always saying ${[...calls][0]}` : 'the majority baseline' };
}

/** The verdict on test. Validation has already chosen the epoch, so it gives none. */
export function verdictOn(cards: Cards, split: string, phrase: string, { classes, simulated }: RunFacts): Verdict {
  const verdict = judge(cards.model, { name: phrase, card: cards.baseline }, classes);
  const onValidation = `${describeDifference(verdict.overBaseline)} over ${phrase}`;
  const isTest = split === 'test';
  const sentence = isTest ? verdict.sentence : `No test period, so no verdict; on validation, ${onValidation}.`;
  return {
    ...verdict,
    outcome: isTest ? verdict.outcome : 'undecided',
    sentence: simulated ? sentence.replace(/\.$/, ', on simulated data.') : sentence,
  };
}
