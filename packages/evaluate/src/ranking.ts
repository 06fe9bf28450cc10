import { type Day, mean, standardDeviation } from '@openbell/market';
import { dailyMean, type Estimate } from './bootstrap';
import { byDay } from './days';
import { correlation, ranks } from './statistics';

/** A stock's score on one day, and the return that followed: NaN where there is none. */
export interface ScoredMove {
  readonly day: Day;
  readonly score: number;
  readonly move: number;
}

/** How well the scores ordered each day's stocks. */
export interface Ranking {
  /** The days that count: those with five or more returns, whose scores and returns both vary. */
  readonly days: number;
  /** The information coefficient: the mean over days of Pearson's correlation between score and return. */
  readonly ic: Estimate;
  /** The same with Spearman's. */
  readonly rankIc: Estimate;
  /** The mean of the daily coefficients over their standard deviation, not annualised. */
  readonly icir: number;
  readonly rankIcir: number;
  /** For each fifth of a day's stocks, lowest scores first: its mean daily return, and that less the day's mean. */
  readonly quantiles: readonly { readonly move: number; readonly excess: number }[];
}

const GROUPS = 5;

export function ranking(rows: readonly ScoredMove[]): Ranking {
  const days = [...byDay(rows.filter(({ move }) => Number.isFinite(move))).values()]
    .filter((group) => group.length >= GROUPS)
    .map(rankDay)
    .filter(({ ic }) => Number.isFinite(ic));
  const ics = days.map(({ ic }) => ic);
  const rankIcs = days.map(({ rankIc }) => rankIc);
  return {
    days: days.length,
    ic: dailyMean(ics, { range: [-1, 1] }),
    rankIc: dailyMean(rankIcs, { range: [-1, 1] }),
    icir: mean(ics) / standardDeviation(ics),
    rankIcir: mean(rankIcs) / standardDeviation(rankIcs),
    quantiles: Array.from({ length: GROUPS }, (_, group) => {
      const filled = days.filter(({ groups }) => Number.isFinite(groups[group]));
      return {
        move: mean(filled.map(({ groups }) => groups[group])),
        excess: mean(filled.map(({ groups, market }) => groups[group] - market)),
      };
    }),
  };
}

function rankDay(rows: readonly ScoredMove[]): { ic: number; rankIc: number; groups: number[]; market: number } {
  const scores = rows.map(({ score }) => score);
  const moves = rows.map(({ move }) => move);
  const scoreRanks = ranks(scores);
  // Equal scores share a rank and so a group: the order of the rows decides nothing.
  const groups = Array.from({ length: GROUPS }, (): number[] => []);
  scoreRanks.forEach((rank, i) => groups[Math.floor(((rank - 0.5) * GROUPS) / rows.length)].push(moves[i]));
  return {
    ic: correlation(scores, moves),
    rankIc: correlation(scoreRanks, ranks(moves)),
    groups: groups.map(mean),
    market: mean(moves),
  };
}
