import type { MarketData } from '@openbell/market';
import type { QuietSpells } from '@openbell/report';

/** The longest spell in each bin but the last. */
const BIN_ENDS = [1, 2, 3, 4, 5, 10, 20, 60];

/** How long stocks go without news, over the days that the news covers. A story belongs to the next open. */
export function quietSpells({ exchange, news, prices: { days, series } }: MarketData): QuietSpells {
  const opens = days.map((day) => exchange.session(day).open);
  const hasNews = new Map([...series.keys()].map((code) => [code, new Uint8Array(days.length)]));
  let [first, last] = [days.length, 0];
  for (const { time, codes, deleted } of news) {
    while (opens[last] <= time) last++;
    first = Math.min(first, last);
    if (!deleted) for (const code of codes) hasNews.get(code)?.fill(1, last, last + 1);
  }

  const spells = [...BIN_ENDS, Infinity].map((end) => ({ end, spells: 0 }));
  let [traded, covered] = [0, 0];
  const count = (length: number): void => {
    if (length > 0) spells[spells.findIndex(({ end }) => length <= end)].spells++;
  };
  for (const [code, { close }] of series) {
    const marks = hasNews.get(code);
    let length = 0;
    for (let t = first; t <= last; t++) {
      if (!(close[t] > 0)) continue;
      traded++;
      if (marks?.[t]) {
        covered++;
        count(length);
        length = 0;
      } else length++;
    }
    count(length);
  }

  const name = (start: number, end: number): string => {
    if (end === Infinity) return `${start}+`;
    return start === end ? `${end}` : `${start}–${end}`;
  };
  return {
    coverage: covered / traded,
    bins: spells.map((bin, i) => ({ days: name((BIN_ENDS[i - 1] ?? 0) + 1, bin.end), spells: bin.spells })),
  };
}
