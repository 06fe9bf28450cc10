import type { EChartsOption, LineSeriesOption, XAXisComponentOption, YAXisComponentOption } from 'echarts';
import { type Html, html, jsonElement } from './html';
import { panel } from './layout';

export const COLOURS = { blue: '#2563c9', orange: '#d9730d', grey: '#8791a1', ink: '#1b2330', line: '#e4e7ec' };

const PALETTE = [
  COLOURS.blue,
  COLOURS.orange,
  '#0f8f78',
  '#8b5cd6',
  '#cc3d6e',
  '#1aa3d9',
  '#8a8f1a',
  '#7a4b2a',
  '#e0b000',
];

/** Draws each chart from the JSON that follows it. It runs in the page. */
export const CHART_SCRIPT = `
for (const element of document.querySelectorAll('.chart')) {
  const { option, unit } = JSON.parse(element.nextElementSibling.textContent);
  option.tooltip.valueFormatter = (value) => (typeof value === 'number' ? value + unit : '–');
  option.textStyle = { fontFamily: getComputedStyle(element).fontFamily.replaceAll('"', "'") };
  const chart = echarts.init(element, null, { renderer: 'svg' });
  chart.setOption(option);
  new ResizeObserver(() => chart.resize()).observe(element);
}`;

interface Look {
  /** With `%`, the values are fractions and are shown as percentages. */
  readonly unit?: '' | '%';
  readonly tall?: boolean;
}

export function chart(caption: string, option: EChartsOption, { unit = '', tall }: Look = {}): Html {
  // A rich-text tooltip is drawn like the rest of the chart, so nothing in it is ever parsed as HTML.
  const tooltip = { trigger: 'axis', ...option.tooltip, renderMode: 'richText', confine: true };
  return panel(caption, [
    html`<div class="chart ${tall && 'tall'}" role="img" aria-label="${caption}"></div>`,
    jsonElement({ option: { animation: false, color: PALETTE, ...option, tooltip }, unit }),
  ]);
}

/** A value as a chart shows it, with no more digits than a tooltip needs. */
export function plotted(value: number, unit: Look['unit']): number {
  return Number((unit === '%' ? 100 * value : value).toFixed(unit === '%' ? 2 : 4));
}

function frame(xAxis: XAXisComponentOption, yAxis: YAXisComponentOption, unit: Look['unit'] = ''): EChartsOption {
  const splitLine = { lineStyle: { color: COLOURS.line } };
  return {
    grid: { left: 4, right: 16, top: 36, bottom: 4, outerBoundsMode: 'same' },
    xAxis: {
      nameLocation: 'middle',
      nameGap: 28,
      axisLine: { lineStyle: { color: COLOURS.grey } },
      splitLine,
      ...xAxis,
    },
    yAxis: { type: 'value', axisLabel: { formatter: `{value}${unit}` }, splitLine, ...yAxis } as YAXisComponentOption,
  };
}

export interface Line {
  readonly name: string;
  readonly values: readonly number[];
  /** A reference, drawn in dashes. */
  readonly dashed?: boolean;
  /** Switched off until its name in the legend is clicked. */
  readonly hidden?: boolean;
}

interface Lines extends Look {
  readonly axis?: string;
  readonly x: readonly string[];
  readonly lines: readonly Line[];
  /** The least step between the value axis's ticks, as shown, so that a tiny change does not fill the chart. */
  readonly step?: number;
  /** A place on the axis to point out. */
  readonly mark?: { readonly at: string; readonly label: string };
}

/** More points than this are drawn as a bare line. */
const MOST_DOTS = 30;

export function lineChart(caption: string, { axis, x, lines, step, mark, ...look }: Lines): Html {
  const references = lines.filter(({ dashed }) => dashed);
  const series = lines.map((line): LineSeriesOption => ({
    type: 'line',
    name: line.name,
    data: line.values.map((value) => plotted(value, look.unit)),
    symbol: 'circle',
    showSymbol: x.length <= MOST_DOTS && !line.dashed,
    lineStyle: { type: line.dashed ? 'dashed' : 'solid', width: line.dashed ? 1.5 : 2 },
    color: line.dashed ? [COLOURS.ink, COLOURS.grey][references.indexOf(line) % 2] : undefined,
  }));
  if (mark) {
    const lineStyle = { color: COLOURS.grey, type: 'dotted' } as const;
    const label = { formatter: mark.label, distance: 1 };
    series[0].markLine = { silent: true, symbol: 'none', lineStyle, label, data: [{ xAxis: mark.at }] };
  }
  const option = frame({ type: 'category', name: axis, data: [...x] }, { scale: true, minInterval: step }, look.unit);
  const selected = Object.fromEntries(lines.map(({ name, hidden }) => [name, !hidden]));
  const legend = { show: lines.length > 1, selected, type: 'scroll', top: 0, left: 0, itemWidth: 18, itemHeight: 8 };
  return chart(caption, { ...option, legend, series }, look);
}

interface Bars extends Look {
  readonly axis: string;
  readonly x: readonly string[];
  readonly name: string;
  readonly values: readonly number[];
}

export function barChart(caption: string, { axis, x, name, values, ...look }: Bars): Html {
  const data = values.map((value) => ({
    value: plotted(value, look.unit),
    itemStyle: { color: value < 0 ? COLOURS.orange : COLOURS.blue },
  }));
  const option = frame({ type: 'category', name: axis, data: [...x] }, {}, look.unit);
  return chart(caption, { ...option, series: [{ type: 'bar', name, data, barMaxWidth: 44 }] }, look);
}

/** Shares against shares, beside the line on which they are equal. */
export function diagonalChart(caption: string, axis: string, name: string, pairs: readonly number[][]): Html {
  const data = pairs.map((pair) => pair.map((share) => plotted(share, '%')));
  const min = 10 * Math.floor(Math.min(...data.flat()) / 10);
  const max = Math.min(100, 10 * Math.floor(Math.max(...data.flat()) / 10) + 10);
  const option = frame(
    { type: 'value', name: axis, min, max, axisLabel: { formatter: '{value}%' } },
    { min, max },
    '%',
  );
  const diagonal = [min, max].map((end) => [end, end]);
  const series: LineSeriesOption[] = [
    { type: 'line', name, data, symbol: 'circle', symbolSize: 8, lineStyle: { width: 0 } },
    {
      type: 'line',
      data: diagonal,
      symbol: 'none',
      color: COLOURS.grey,
      lineStyle: { type: 'dashed', width: 1 },
      tooltip: { show: false },
    },
  ];
  return chart(caption, { ...option, series }, { unit: '%' });
}
