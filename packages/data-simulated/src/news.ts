import type { Instant, NewsItem } from '@openbell/market';
import type { Dice } from './dice';
import { headline, rumour } from './language';
import type { World } from './world';

const MINUTE = 60_000;

/** Each stock's headlines and rumours, oldest first. */
export function writeNews(world: World, dice: Dice): NewsItem[] {
  const { exchange, options, language, days, companies, tones, quiet, told } = world;
  const news: NewsItem[] = [];
  for (let t = 1; t < days.length; t++) {
    const { open } = exchange.session(days[t]);
    const evening = exchange.session(days[t - 1]).close + 30 * MINUTE;
    const overnight = (): Instant => evening + dice.below((open - evening) / MINUTE - 30) * MINUTE;
    const tooLate = (): Instant => open + (dice.chance(0.5) ? 0 : dice.below(120) * MINUTE);

    companies.forEach(({ code, name, sector }, stock) => {
      const add = (time: Instant, text: string): void => {
        news.push({ time, codes: [code], headline: text, story: text });
      };
      if (told[stock][t]) add(options.late ? tooLate() : overnight(), headline(language, name, tones[t][sector], dice));
      const rumours = quiet[stock][t] ? 0 : dice.count(options.rumours);
      for (let k = 0; k < rumours; k++) add(overnight(), rumour(language, name, dice));
    });
  }
  return news.sort((a, b) => a.time - b.time);
}
