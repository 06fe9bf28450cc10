import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { CHART_SCRIPT } from './charts';
import { type Content, Html, html } from './html';
import type { Section } from './layout';
import { attentionSection } from './sections/attention';
import { dataSection, quietSection } from './sections/data';
import { diagnosticsSection } from './sections/diagnostics';
import { graphSection } from './sections/graph';
import { learningSection } from './sections/learning';
import { groupsSection, modelsSection } from './sections/models';
import { searchSection } from './sections/search';
import { tradingSection } from './sections/trading';
import { STYLE } from './style';
import type { OfOneRun, ReportData } from './types';

function sectionsOf(report: ReportData): Section[] {
  const { classes, models, search, groups, learning, trading, diagnostics, attention, graph, quiet, data } = report;
  const ofOneRun = ({ run }: OfOneRun, section: Section): Section => ({
    ...section,
    lead: [run && html`<b>From ${run}.</b> `, section.lead],
  });
  return [
    modelsSection(models),
    search && searchSection(search),
    groups?.length ? groupsSection(groups) : undefined,
    learning?.history.length ? ofOneRun(learning, learningSection(learning, classes)) : undefined,
    trading && tradingSection(trading),
    diagnostics && ofOneRun(diagnostics, diagnosticsSection(diagnostics, classes)),
    attention && ofOneRun(attention, attentionSection(attention)),
    graph && graphSection(graph),
    quiet && quietSection(quiet),
    data && dataSection(data),
  ].filter((section) => section !== undefined);
}

/** Keeps an interval in brackets on one line. */
function unbroken(sentence: string): Content {
  return sentence.split(/(\(\S+ to \S+\))/).map((part, i) => (i % 2 ? html`<span>${part}</span>` : part));
}

function header({ verdict, outcome, facts = {}, simulated }: ReportData): Html {
  return html`<header class="${outcome}">
    <h1>${unbroken(verdict)}</h1>
    <dl>
      ${Object.entries(facts).map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
    ${simulated && html`<p class="simulated"><b>Simulated data</b> These figures say nothing about a real market.</p>`}
  </header>`;
}

/** The whole report as one HTML page, with its charts' library inside. It loads nothing when it is opened. */
export function renderReport(report: ReportData): string {
  const library = readFileSync(createRequire(import.meta.url).resolve('echarts/dist/echarts.min'), 'utf8');
  // A browser hashes a script after it has made the line ends its own.
  const script = `${library}\n;${CHART_SCRIPT}`.replaceAll('\r\n', '\n');
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${hash}'`;

  const sections = sectionsOf(report);
  const anchor = (title: string): string => title.toLowerCase().replaceAll(' ', '-');
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy}" />
        <link rel="icon" href="data:," />
        <title>${report.title}</title>
        ${new Html(`<style>${STYLE}</style>`)}
      </head>
      <body>
        ${header(report)}
        <nav>${sections.map(({ title }) => html`<a href="#${anchor(title)}">${title}</a>`)}</nav>
        <main>
          ${sections.map(
            ({ title, lead, body }) =>
              html`<section id="${anchor(title)}">
                <h2>${title}</h2>
                <p>${lead}</p>
                ${body}
              </section>`,
          )}
        </main>
        ${new Html(`<script>${script}</script>`)}
      </body>
    </html>`.markup;
}
