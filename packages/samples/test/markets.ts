import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { addDays, buildPrices, isWeekend } from '@openbell/market';
import { createRandom } from '@openbell/ops/random';

export const { exchange } = tse;

/** Weekdays from Monday 2021-03-01. */
export const weekdays = (count) =>
  Array.from({ length: 2 * count + 5 }, (_, k) => addDays('2021-03-01', k))
    .filter((day) => !isWeekend(day))
    .slice(0, count);

/** A news item at a Tokyo time, such as `03-02 08:59`. */
export const item = (time, codes, headline, more = {}) => ({
  time: Date.parse(`2021-${time.replace(' ', 'T')}+09:00`),
  codes: [...codes],
  headline,
  story: headline,
  ...more,
});

/** Bars from each code's `[open, close]` for each weekday, with `null` for a day without trades. */
export const barsOf = (quotes) =>
  Object.entries(quotes).flatMap(([code, list]) =>
    weekdays(list.length).flatMap((day, t) => (list[t] ? [{ code, day, open: list[t][0], close: list[t][1] }] : [])),
  );

export const flat = (days) => Array(days).fill([100, 100]);

export function contextOf(bars) {
  const { days, series } = buildPrices(us.exchange, bars);
  return { name: 'us', exchange: us.exchange, days, series: [...series.values()][0] };
}

export function marketOf({ bars, news, index, context, ...more }) {
  const prices = buildPrices(exchange, bars);
  return {
    exchange,
    prices,
    news: news.toSorted((a, b) => a.time - b.time),
    index: index && buildPrices(exchange, index, prices.days).series.get('index'),
    context: context ? [contextOf(context)] : [],
    ...more,
  };
}

/** The parts of an untidy market: gaps, a late listing, a delisting, updates, deletions and news on the bells. */
export function randomParts(seed, count = 110) {
  const random = createRandom(seed);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const days = weekdays(count);
  const common = days.map(() => random() - 0.5);
  function walk(code, from = 0, to = count) {
    let close = 100;
    return days.flatMap((day, t) => {
      const open = close * (1 + 0.02 * (random() - 0.5));
      close = open * (1 + 0.02 * (random() - 0.5) + 0.03 * common[t]);
      return t >= from && t < to && (code === 'A' || random() > 0.04) ? [{ code, day, open, close }] : [];
    });
  }
  const news = days.flatMap((day) =>
    Array.from({ length: 6 }, () => {
      const { open, close } = exchange.session(day);
      const time = pick([open, open - 1, open - 600_000, close, open - Math.floor(random() * 3 * 86_400_000)]);
      const headline = `word${Math.floor(random() * 30)} seed${seed}`;
      return {
        time,
        codes: [pick('ABCDE'), pick('ABCDE')],
        headline,
        story: pick('stuvwxyz'),
        deleted: random() < 0.1,
      };
    }),
  );
  const bars = [...walk('A'), ...walk('B'), ...walk('C'), ...walk('D', count - 15), ...walk('E', 0, count - 30)];
  return { bars, news, index: walk('index'), context: walk('us') };
}
