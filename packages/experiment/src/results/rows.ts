import { argmax } from '@openbell/evaluate';
import type { Code, Day } from '@openbell/market';
import { INDEX, isIndex, type Label, type Sample } from '@openbell/samples';
import type { FinishedRun, Predicted, TaskKind, TradingOptions } from './types';

/** A sample's prediction and outcome, as a predictions file holds them. */
export interface Prediction {
  readonly day: Day;
  readonly code: Code;
  readonly news: number;
  readonly move: number;
  readonly label: number | undefined;
  readonly probabilities: readonly number[];
  readonly contextOnly?: readonly number[];
}

/** `news` is the main figure's. A stock without news is `connected` or `isolated` in the graph. */
export type Group = 'news' | 'connected' | 'isolated' | 'index';

export type SimpleBaseline = 'majority' | 'context-only';

/** A prediction with what its own run knew, so that the rows of several runs can be joined. */
export interface Row extends Prediction {
  readonly group: Group;
  /** The commonest class of its group in training. */
  readonly majority: number;
  readonly baseline: SimpleBaseline;
}

export interface Splits<T> {
  readonly validation: readonly T[];
  readonly test?: readonly T[];
}

/** What a run's predictions need beside them to be evaluated again. */
export interface RunFacts {
  readonly app: string;
  readonly model: string;
  readonly seed: number;
  readonly backend: string;
  readonly market: string;
  readonly task: TaskKind;
  readonly classes: readonly Label[];
  readonly simulated: boolean;
  readonly trading?: TradingOptions;
  readonly majority: Readonly<Record<Group, number>>;
  /** The one that did better on validation. */
  readonly baseline: SimpleBaseline;
  /** How many predictions were written, the index's included. */
  readonly rows: Readonly<Record<keyof Splits<unknown>, number>>;
  /** The stocks that have a neighbour. */
  readonly connected: readonly Code[];
}

export function mapSplits<T, U>(splits: Splits<T>, change: (rows: readonly T[]) => readonly U[]): Splits<U> {
  return { validation: change(splits.validation), test: splits.test && change(splits.test) };
}

/** Figures are worked out from the digits that are written, so that a run's files give them again exactly. */
export const rounded = (value: number): number => Math.round(value * 1e8) / 1e8;

/** P(up) − P(down). */
export const scoreOf = ({ probabilities }: Prediction): number =>
  rounded(probabilities[probabilities.length - 1] - probabilities[0]);

export const isLabelled = <P extends Prediction>(row: P): row is P & { label: number } => row.label !== undefined;

/** The predictions of one split, with the index's after the stocks'. */
export function predictionsOf({ rows, probabilities, contextOnly }: Predicted<Sample>, classes: number): Prediction[] {
  if (probabilities.length !== rows.length * classes || !probabilities.every(Number.isFinite)) {
    throw new Error(`A model must give ${classes} finite probabilities for each of its ${rows.length} samples.`);
  }
  const slice = (values: Float32Array, row: number): number[] => {
    const result = new Array<number>(classes);
    for (let k = 0; k < classes; k++) result[k] = rounded(values[row * classes + k]);
    return result;
  };
  const predictions = rows.map(({ sample: { day, code, news }, move = NaN, label }, row) => ({
    day,
    code,
    news,
    move,
    label,
    probabilities: slice(probabilities, row),
    contextOnly: contextOnly && slice(contextOnly, row),
  }));
  return [...predictions.filter(({ code }) => code !== INDEX), ...predictions.filter(({ code }) => code === INDEX)];
}

export function factsOf<S extends Sample>(run: FinishedRun<S>, validation: readonly Prediction[]): RunFacts {
  const { app, model, seed, backend, task, classes, simulated, trading, graph } = run;
  const commonest = (counts: (sample: Sample) => boolean, otherwise = 0): number => {
    const labels = classes.map(() => 0);
    for (const { sample, label } of run.train) if (counts(sample)) labels[label]++;
    return labels.some((count) => count > 0) ? argmax(labels) : otherwise;
  };
  const news = commonest((sample) => sample.news > 0 && !isIndex(sample));
  const quiet = commonest((sample) => sample.news === 0 && !isIndex(sample), news);

  const main = validation.filter((row) => row.news > 0 && row.code !== INDEX && isLabelled(row));
  const byMajority = main.filter(({ label }) => label === news);
  const byContext = main.filter(({ label, contextOnly }) => contextOnly && label === argmax(contextOnly));

  const hasNeighbour = new Uint8Array(graph?.codes.length ?? 0);
  for (const pairs of graph?.relations ?? []) for (const [a, b] of pairs) hasNeighbour[a] = hasNeighbour[b] = 1;
  return {
    ...{ app, model, seed, backend, market: run.data.exchange.name, task, classes, simulated, trading },
    majority: { news, connected: quiet, isolated: quiet, index: commonest(isIndex, news) },
    baseline: byContext.length > byMajority.length ? 'context-only' : 'majority',
    rows: { validation: validation.length, test: run.test?.rows.length ?? 0 },
    connected: graph?.codes.filter((_, stock) => hasNeighbour[stock]) ?? [],
  };
}

export function rowsOf(predictions: Splits<Prediction>, facts: RunFacts): Splits<Row> {
  const connected = new Set(facts.connected);
  const groupOf = (code: Code, news: number): Group => {
    if (code === INDEX) return 'index';
    if (news > 0) return 'news';
    return connected.has(code) ? 'connected' : 'isolated';
  };
  const { baseline } = facts;
  return mapSplits(predictions, (split) =>
    split.map(({ day, code, news, move, label, probabilities, contextOnly }) => {
      const group = groupOf(code, news);
      const majority = facts.majority[group];
      return { day, code, news, move, label, probabilities, contextOnly, group, majority, baseline };
    }),
  );
}
