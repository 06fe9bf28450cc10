/** Markup that is already safe. Anything else that goes into a page is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

/** `false` and `undefined` are left out, so a condition can stand in a template. */
export type Content = Html | string | number | false | undefined | readonly Content[];

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;' };

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return '';
  if (Array.isArray(content)) return content.map(render).join('');
  return String(content).replace(/[&<>"']/g, (character) => ENTITIES[character]);
}

/** A template whose values are escaped. Its own indentation is dropped. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.map((part, i) => part.replace(/\n\s+/g, '\n') + render(values[i])).join(''));
}

/** Data for the page's script. No text in it can close the element. */
export function jsonElement(value: unknown): Html {
  return new Html(`<script type="application/json">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`);
}

/** Chinese and Japanese draw the same characters differently, so a browser needs telling which a text is in. */
export function languageOf(text: string): string {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return 'ja';
  return /\p{sc=Han}/u.test(text) ? 'zh' : 'en';
}
