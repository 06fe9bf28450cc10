import type { Ledger, Place } from '@openbell/tables';
import { DAY_MS } from '../days';
import { compareText } from '../reading';
import type { Code, Instant, NewsItem } from '../types';
import { storyKey } from './text';

/** A row of news before it has met the other versions of its story. */
export interface Draft extends Place {
  readonly time: Instant;
  readonly codes: readonly Code[];
  readonly headline: string;
  readonly body: string;
  /** The vendor's id for the story, or empty. */
  readonly id: string;
  /** `addition`: the body goes after the last version's. */
  readonly kind: 'version' | 'addition' | 'deletion';
  readonly dateOnly: boolean;
}

/** At one instant, a headline comes before what updates it, and a deletion last. */
const rank = ({ kind, headline }: Draft): number =>
  kind === 'deletion' ? 3 : kind === 'addition' ? 2 : headline ? 0 : 1;

/** An order that owes nothing to the order of rows or files. Only exact duplicates are equal. */
function compare(a: Draft, b: Draft): number {
  return (
    a.time - b.time ||
    rank(a) - rank(b) ||
    compareText(a.headline, b.headline) ||
    compareText(a.body, b.body) ||
    compareText(a.id, b.id) ||
    compareText(a.codes.join(), b.codes.join())
  );
}

/** Follows the stories that have a vendor's id. It only ever looks back, so no row changes an earlier item. */
class Threads {
  private readonly byId = new Map<string, { latest: NewsItem; told: readonly Code[] }>();
  private readonly byText = new Map<string, NewsItem>();

  /** The draft as a whole version, or `undefined` if it only changes a story that is not here. */
  complete(draft: Draft): NewsItem | undefined {
    const { time, id, kind } = draft;
    const { latest, told = [] } = this.byId.get(id) ?? {};
    if (kind === 'deletion')
      return latest && { time, codes: told, headline: latest.headline, story: id, deleted: true };
    const headline = draft.headline || latest?.headline;
    const codes = draft.codes.length > 0 ? draft.codes : latest?.codes;
    if (!headline || !codes) return undefined;
    const body = kind === 'addition' && latest?.body ? `${latest.body}\n${draft.body}` : draft.body;

    // A repeat goes out under an id of its own, and is known by its words.
    const words = `${storyKey(headline, body)} ${codes.join()}`;
    const same = this.byText.get(words);
    const story = latest?.story ?? (same && time - same.time < DAY_MS ? same.story : id);
    const item = toItem(time, codes, headline, body, story);
    this.byText.set(words, item);
    this.byId.set(id, { latest: item, told: latest ? [...new Set([...told, ...codes])].sort() : codes });
    return item;
  }
}

function toItem(time: Instant, codes: readonly Code[], headline: string, body: string, story: string): NewsItem {
  return body ? { time, codes, headline, body, story } : { time, codes, headline, story };
}

/**
 * The drafts as items, oldest first, without duplicates and about stocks with prices alone.
 * It empties `drafts` as it goes, so that the two are never both in memory.
 */
export function settleVersions(
  drafts: Draft[],
  hasPrices: (code: Code) => boolean,
  ledger: Ledger,
): { news: NewsItem[]; dateOnly: number } {
  // Of duplicates, one with a time of its own comes first.
  drafts.sort((a, b) => compare(b, a) || Number(b.dateOnly) - Number(a.dateOnly));
  const threads = new Threads();
  const news: NewsItem[] = [];
  let dateOnly = 0;
  for (let draft = drafts.pop(), last: Draft | undefined; draft; last = draft, draft = drafts.pop()) {
    const { time, codes, headline, body, id } = draft;
    if (last && compare(last, draft) === 0) {
      ledger.drop('a duplicate of another row', draft, headline);
      continue;
    }
    const item = id ? threads.complete(draft) : toItem(time, codes, headline, body, storyKey(headline, body));
    if (!item) {
      ledger.drop('an update or deletion of a story that is not kept', draft, id);
    } else if (!item.codes.some(hasPrices)) {
      ledger.drop('its stocks have no prices', draft, item.codes.join(' '));
    } else {
      news.push(item.codes.every(hasPrices) ? item : { ...item, codes: item.codes.filter(hasPrices) });
      if (draft.dateOnly) dateOnly++;
      ledger.keep();
    }
  }
  return { news, dateOnly };
}
