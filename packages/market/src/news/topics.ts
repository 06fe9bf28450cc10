import { InputError, Ledger, type ReadOptions, readTables } from '@openbell/tables';
import type { Market } from '../formats';
import { Matcher } from '../matcher';
import type { Sources } from '../sources';

const LAYOUT = {
  name: 'topic keywords',
  columns: { topic: 'topic', keyword: ['keyword', 'keywords'] },
  required: ['topic', 'keyword'],
};

/** The keywords of each topic: those in `sources.lexicon`, else the market's own. */
export async function readLexicon(
  market: Market,
  sources: Pick<Sources, 'lexicon' | 'encoding'> = {},
): Promise<Map<string, string[]>> {
  const paths = sources.lexicon ?? market.lexicon;
  if (paths === undefined) {
    throw new InputError(
      `data.topics: the market "${market.exchange.name}" has no topic keywords of its own. ` +
        'Name a table of topic and keyword as data.lexicon, or remove data.topics.',
    );
  }
  const ledger = new Ledger('lexicon');
  const options: ReadOptions = { encoding: sources.encoding, legacy: market.encodings };
  const lexicon = new Map<string, string[]>();
  for await (const table of readTables({ paths, layouts: [LAYOUT], ledger }, options)) {
    for await (const records of table.batches()) {
      for (const record of records) {
        const topic = record.text('topic').toLowerCase();
        const keywords = record.text('keyword').split(/\s*\|\s*/);
        if (!topic || keywords.some((keyword) => keyword.length < 2)) {
          ledger.drop('it needs a topic, and keywords of two characters or more', record, String(record));
        }
        if (!lexicon.has(topic)) lexicon.set(topic, []);
        lexicon.get(topic)?.push(...keywords);
      }
    }
  }
  const [fault] = ledger.account().dropped;
  if (fault) throw new InputError(`${fault.example.file}, line ${fault.example.line}: ${fault.reason}.`);
  return lexicon;
}

/** An English keyword with its regular endings. Forms that are no words do no harm. */
function inflected(keyword: string): string[] {
  if (!/[a-z]{3}$/i.test(keyword)) return [keyword];
  const stem = keyword.replace(/e$/i, '');
  return [keyword, `${keyword}s`, `${stem}es`, `${stem}ed`, `${stem}ing`, keyword.replace(/y$/i, 'ies')];
}

/** A test of whether a headline has a keyword of the chosen topics. */
export async function topicFilter(market: Market, sources: Sources): Promise<(headline: string) => boolean> {
  if (sources.topics === undefined) return () => true;
  const lexicon = await readLexicon(market, sources);
  const matcher = new Matcher<string>();
  for (const topic of sources.topics === 'paper' ? lexicon.keys() : sources.topics) {
    const keywords = lexicon.get(topic.toLowerCase());
    if (!keywords) {
      throw new InputError(
        `data.topics: "${topic}" is not a topic. Choose from ${[...lexicon.keys()].join(', ')}, ` +
          'or name your own keywords in data.lexicon.',
      );
    }
    for (const form of keywords.flatMap(inflected)) matcher.add(form, topic);
  }
  return (headline) => matcher.find(headline).length > 0;
}
