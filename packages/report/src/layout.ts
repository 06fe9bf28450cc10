import { type Content, type Html, html } from './html';

export interface Section {
  readonly title: string;
  /** What the section shows, and how to read it. */
  readonly lead: Content;
  readonly body: Content;
}

export interface Column<Row> {
  readonly title: string;
  readonly cell: (row: Row) => Content;
  /** Figures by default. A `name` stays on one line, and `text` wraps. */
  readonly kind?: 'name' | 'text' | 'plot';
}

/** A table that scrolls sideways on a narrow screen. A column that is `false` is left out. */
export function table<Row>(
  rows: readonly Row[],
  columns: readonly (Column<Row> | false)[],
  rowClass: (row: Row) => string | undefined = () => undefined,
): Html {
  const shown = columns.filter((column) => column !== false);
  const heads = shown.map(({ title, kind }) => html`<th class="${kind}">${title}</th>`);
  const cells = (row: Row): Html[] => shown.map(({ cell, kind }) => html`<td class="${kind}">${cell(row)}</td>`);
  return html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${heads}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (row) =>
            html`<tr class="${rowClass(row)}">
              ${cells(row)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** Something under a caption. */
export function panel(caption: string, content: Content): Html {
  return html`<figure>
    <figcaption>${caption}</figcaption>
    ${content}
  </figure>`;
}

/** Panels side by side, as far as they fit. */
export function panels(...contents: Content[]): Html {
  return html`<div class="panels">${contents}</div>`;
}

export function notes(sentences: readonly string[]): Content {
  return (
    sentences.length > 0 &&
    html`<ul class="notes">
      ${sentences.map((note) => html`<li>${note}</li>`)}
    </ul>`
  );
}
