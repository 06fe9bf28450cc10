import type { Code, Instant, MarketData } from '@openbell/market';
import type { Morning } from './calendar';
import { stocksOn } from './stocks';
import { storiesBetween } from './stories';
import type { Corpus, TrendSample } from './types';

const QUIET: Corpus = Object.freeze([]);

/** Where the windows of some mornings lie. */
export interface Windows {
  /** Corpus `k` runs from `bounds[k]` until just before `bounds[k + 1]`. */
  readonly bounds: readonly Instant[];
  /** How many corpora a window has. */
  readonly days: number;
  readonly mornings: readonly (Morning & { readonly start: number; readonly context: Float32Array })[];
}

/** A sample for each of each morning's stocks that has news in its window. */
export function windowSamples(known: MarketData, { bounds, days, mornings }: Windows): TrendSample[] {
  const byStock = corporaOf(known, bounds);
  const samples: TrendSample[] = [];
  for (const morning of mornings) {
    const { day, start, context } = morning;
    for (const code of stocksOn(known, morning)) {
      const corpora = byStock.get(code);
      if (!corpora) continue;
      let news = 0;
      for (let k = start; k < start + days; k++) news += corpora[k].length;
      if (news > 0) samples.push({ day, code, news, context, corpora, start });
    }
  }
  return samples;
}

function corporaOf({ news, prices }: MarketData, bounds: readonly Instant[]): Map<Code, Corpus[]> {
  const byStock = new Map<Code, Corpus[]>();
  for (let k = 0; k + 1 < bounds.length; k++) {
    storiesBetween(news, bounds[k], bounds[k + 1]).forEach((corpus, code) => {
      if (!prices.series.has(code)) return;
      let corpora = byStock.get(code);
      if (!corpora) byStock.set(code, (corpora = new Array<Corpus>(bounds.length - 1).fill(QUIET)));
      corpora[k] = corpus;
    });
  }
  return byStock;
}
