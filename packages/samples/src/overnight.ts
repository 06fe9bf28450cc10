import {
  type Code,
  InputError,
  type MarketData,
  mean,
  quantile,
  type Series,
  standardDeviation,
  stepReturn,
} from '@openbell/market';
import { type Morning, mornings, morningsFrom } from './calendar';
import { beforeOpen, contextOn, fitContext } from './context';
import { INDEX, isIndex, stepMove } from './moves';
import { MIN_RETURNS, stockGraph } from './stock-graph';
import { RECENT_SESSIONS, stocksOn, stocksSeen } from './stocks';
import { storiesBetween } from './stories';
import type { Corpus, Fitted, Night, OvernightSample, StockGraph, Task } from './types';

export interface OvernightOptions {
  /** Minutes before the open at which the news is cut off. Default 0. */
  readonly lead?: number;
  /** How many of a stock's latest headlines a night keeps. Default 10. */
  readonly headlines?: number;
  /** A move gets a label beyond this many hourly σ. Default 0.5. */
  readonly sigmas?: number;
  /** Takes the mean move of that morning's stocks off each stock's. Default false. */
  readonly excess?: boolean;
  /** The correlation at which two stocks are joined. Default 0.6. */
  readonly correlation?: number;
}

export interface OvernightFitted extends Fitted {
  /** The hourly σ of each stock with enough returns, and of the index. */
  readonly sigma: Readonly<Record<Code, number>>;
  /** The median stock's, for all others. */
  readonly medianSigma: number;
  readonly graph: StockGraph;
}

export type OvernightTask = Task<OvernightSample, OvernightFitted>;

/**
 * The task of Li et al. (2020): from the headlines between the previous close and the open, call
 * `open(t) / close(t−1) − 1` as down or up. Every stock of that morning has a sample, with or without news,
 * and after them the index has one, when its prices are given.
 */
export function overnightTask(options: OvernightOptions = {}): OvernightTask {
  const { lead = 0, headlines = 10, sigmas = 0.5, excess = false, correlation = 0.6 } = options;
  const cutoff = beforeOpen(lead);

  function nightSamples(
    known: MarketData,
    fitted: Fitted,
    morning: Morning,
    codes: readonly Code[],
  ): OvernightSample[] {
    const { day, previous } = morning;
    const stories = storiesBetween(known.news, known.exchange.session(previous).close, cutoff(known.exchange, day));
    const context = contextOn(known, fitted, morning, cutoff);
    const latest = new Map<number, Corpus>();
    const night: Night = { day, codes, headlines: latest };
    return (known.index ? [...codes, INDEX] : codes).map((code, node) => {
      const corpus = stories.get(code);
      if (corpus) latest.set(node, corpus.slice(-headlines));
      return { day, code, news: corpus?.length ?? 0, context, night, node };
    });
  }

  return {
    classes: ['down', 'up'],
    history: RECENT_SESSIONS,
    horizon: 0,
    cutoff,
    fit(training, from) {
      const period = morningsFrom(training.prices, from);
      const codes = stocksSeen(training, period);
      const returnsOf = (series: Series): number[] => period.map(({ t }) => stepReturn(series, t, 'close', 'close'));
      const returns = codes.map((code) => returnsOf(training.prices.series.get(code) as Series));
      return {
        codes,
        contextSigma: fitContext(training, period, cutoff),
        ...fitSigma(codes, returns, training.index && returnsOf(training.index), training.exchange.hours),
        graph: stockGraph(codes, returns, correlation, training.correlation),
      };
    },
    samples(known, fitted, day, lastDay = day) {
      let codes: readonly Code[] = [];
      return mornings(known.prices, day, lastDay).flatMap((morning) => {
        const today = stocksOn(known, morning);
        if (today.length !== codes.length || today.some((code, node) => code !== codes[node])) codes = today;
        return codes.length > 0 ? nightSamples(known, fitted, morning, codes) : [];
      });
    },
    move: excess ? excessMove() : gap,
    label({ code }, move, { sigma, medianSigma }) {
      if (!(Math.abs(move) > sigmas * (sigma[code] ?? medianSigma))) return undefined;
      return move > 0 ? 1 : 0;
    },
  };
}

function gap(sample: OvernightSample, data: MarketData): number {
  return stepMove(data, sample, 'close', 'open');
}

/** A stock's gap less the mean gap of its night, which is kept while the night's samples come in a row. */
function excessMove(): OvernightTask['move'] {
  let last: { night: Night; data: MarketData; market: number } | undefined;
  return (sample, data) => {
    if (isIndex(sample)) return gap(sample, data);
    if (last?.night !== sample.night || last.data !== data) {
      const gaps = sample.night.codes.map((code) => gap({ ...sample, code }, data));
      last = { night: sample.night, data, market: mean(gaps.filter(Number.isFinite)) };
    }
    return gap(sample, data) - last.market;
  };
}

function fitSigma(
  codes: readonly Code[],
  returns: readonly number[][],
  indexReturns: number[] | undefined,
  hours: number,
): Pick<OvernightFitted, 'sigma' | 'medianSigma'> {
  const hourly = (daily: number[], least: number): number => {
    const known = daily.filter(Number.isFinite);
    return known.length >= least ? standardDeviation(known) / Math.sqrt(hours) : NaN;
  };
  const withAtLeast = (least: number): [Code, number][] =>
    codes.map((code, k): [Code, number] => [code, hourly(returns[k], least)]).filter(([, sigma]) => sigma >= 0);

  const own = withAtLeast(MIN_RETURNS);
  const pool = (own.length > 0 ? own : withAtLeast(2)).map(([, sigma]) => sigma);
  if (pool.length === 0) {
    throw new InputError(
      'No stock has three closing prices in a row in the training period, so no move can be labelled. ' +
        'Make sure that the universe names stocks with prices, or move split.validation later.',
    );
  }
  const index = hourly(indexReturns ?? [], 2);
  return {
    sigma: Object.fromEntries(index >= 0 ? [...own, [INDEX, index]] : own),
    medianSigma: quantile(Float64Array.from(pool).sort(), 0.5),
  };
}
