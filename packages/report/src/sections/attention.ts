import { barChart } from '../charts';
import { count, percent } from '../format';
import { type Content, type Html, html, languageOf } from '../html';
import { panel, panels, type Section } from '../layout';
import type { AttendedNews, Attention, ShadedHeadline } from '../types';

function newsList(caption: string, items: readonly Html[]): Content {
  return (
    items.length > 0 &&
    panel(
      caption,
      html`<ol class="news">
        ${items}
      </ol>`,
    )
  );
}

function attended({ day, code, headline, weight, items }: AttendedNews): Html {
  return html`<li lang="${languageOf(headline)}">
    ${headline}<small>${code} · ${day} · ${percent(weight)} of the weight on ${items} stories</small>
  </li>`;
}

function shaded({ day, code, pieces, predicted, probability, actual }: ShadedHeadline): Html {
  const heaviest = Math.max(Number.MIN_VALUE, ...pieces.map(({ weight = 0 }) => weight));
  const words = pieces.map(({ text, weight }) =>
    weight === undefined
      ? text
      : html`<mark style="--weight:${(weight / heaviest).toFixed(2)}" title="${percent(weight)}">${text}</mark>`,
  );
  const outcome = `said ${predicted} at ${percent(probability)}, ${actual ? `was ${actual}` : 'no label'}`;
  return html`<li lang="${languageOf(pieces.map(({ text }) => text).join(''))}">
    ${words}<small>${code} · ${day} · ${outcome}</small>
  </li>`;
}

export function attentionSection({ samples, lags, most, least, shaded: headlines }: Attention): Section {
  return {
    title: 'Attention',
    lead: html`What the model weighed, in ${count(samples)} samples from across the period. Attention shows where it
    looked, and is no proof of what moved a price.`,
    body: [
      lags.length > 0 &&
        barChart('Attention by lag', {
          axis: 'Days before the prediction',
          x: lags.map((_, lag) => String(lag + 1)),
          name: 'mean attention',
          values: lags,
          unit: '%',
        }),
      newsList('The headlines behind the surest calls, with each word shaded by its attention', headlines.map(shaded)),
      panels(newsList('Most attended news', most.map(attended)), newsList('Least attended news', least.map(attended))),
    ],
  };
}
