import { type Bell, type Day, type MarketData, type Prices, type Series, stepReturn } from '@openbell/market';
import { positionOf } from './calendar';
import type { Sample } from './types';

/** The code of the index's sample. No exchange spells a stock this way. */
export const INDEX = '^INDEX';

/** Whether a sample stands for the index, which has no news of its own. */
export function isIndex(sample: Sample): boolean {
  return sample.code === INDEX;
}

/** Adjusting prices leaves two equal ones up to this far apart. */
const ROUNDING = 1e-6;

function withoutRounding(move: number): number {
  return Math.abs(move) < ROUNDING ? 0 : move;
}

function seriesOf(data: MarketData, sample: Sample): Series | undefined {
  return isIndex(sample) ? data.index : data.prices.series.get(sample.code);
}

/** The position of a day that has prices, or NaN. */
function sessionOf(prices: Prices, day: Day): number {
  const t = positionOf(prices, day);
  return prices.days[t] === day ? t : NaN;
}

/** The return of the step that ends `ahead` sessions after the sample's day, or NaN. */
export function stepMove(data: MarketData, sample: Sample, from: Bell, to: Bell, ahead = 0): number {
  const series = seriesOf(data, sample);
  return series ? withoutRounding(stepReturn(series, sessionOf(data.prices, sample.day) + ahead, from, to)) : NaN;
}

/** The return from the open to the close of the sample's day, which is what can be traded on overnight news; or NaN. */
export function openToClose(sample: Sample, data: MarketData): number {
  const series = seriesOf(data, sample);
  const t = sessionOf(data.prices, sample.day);
  return series ? withoutRounding(series.close[t] / series.open[t] - 1) : NaN;
}
