import { createRequire } from 'node:module';
import { STOP_WORDS } from './stop-words';

type Splitter = (text: string) => string[];

/** `u.s.`, `3.5`, `at&t`, or a run of letters and digits. */
const WORD = /(?:[a-z]\.){2,}|\d+(?:[.,]\d+)+|[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:&\p{L}+)*/gu;
const DENIAL = /\b(?:[a-z]{1,8}n['’]t|cannot)\b/g;
const STARTS_WORD = /^[\p{L}\p{N}]/u;
const KANA = /[\u3041-\u3096\u30a1-\u30fa]/;
const HAN = /\p{Script=Han}/u;

const load = (id: string): unknown => createRequire(import.meta.url)(id);

/** Makes a splitter when it is first needed: jieba's dictionary alone takes a third of a second. */
function lazily(make: () => Splitter): Splitter {
  let split: Splitter | undefined;
  return (text) => (split ??= make())(text);
}

const splitSpaced = lazily(() => {
  // By its own path: natural's root import loads database drivers, and prints.
  const natural = load('natural/lib/natural/tokenizers/regexp_tokenizer.js') as {
    RegexpTokenizer: new (options: { pattern: RegExp; gaps: boolean }) => { tokenize(text: string): string[] | null };
  };
  const tokenizer = new natural.RegexpTokenizer({ pattern: WORD, gaps: false });
  return (text) => tokenizer.tokenize(text.replace(DENIAL, 'not')) ?? [];
});

const splitChinese = lazily(() => {
  const { Jieba } = load('@node-rs/jieba') as typeof import('@node-rs/jieba');
  const jieba = Jieba.withDict((load('@node-rs/jieba/dict.js') as { dict: Uint8Array }).dict);
  return (text) => jieba.cut(text, true).filter((word) => STARTS_WORD.test(word));
});

const splitJapanese = lazily(() => {
  const segmenter = new Intl.Segmenter('ja', { granularity: 'word' });
  // Piece by piece, since the segmenter's time grows with the square of a text's length.
  return (text) =>
    (text.match(/[\p{L}\p{M}\p{N}]{1,500}/gu) ?? []).flatMap((run) =>
      Array.from(segmenter.segment(run), ({ segment }) => segment),
    );
});

/**
 * The words of a text in lower case, without punctuation or stop words. The script picks the tokenizer: jieba for
 * Chinese, `Intl.Segmenter` for Japanese, and natural for English and all else that is written with spaces.
 */
export function tokenize(text: string): string[] {
  const plain = text.normalize('NFKC').toLowerCase();
  return splitterFor(plain)(plain).filter((word) => !STOP_WORDS.has(word));
}

function splitterFor(text: string): Splitter {
  if (KANA.test(text)) return splitJapanese;
  return HAN.test(text) ? splitChinese : splitSpaced;
}

/** Changes whenever `tokenize` may give other words, so that it can key a cache. Raise the 1 with any new rule. */
export function tokenizerVersion(): string {
  const { version } = load('@node-rs/jieba/package.json') as { version: string };
  return `rules 1, jieba ${version}, ICU ${process.versions.icu}`;
}
