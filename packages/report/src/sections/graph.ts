import type { EChartsOption, GraphSeriesOption } from 'echarts';
import { chart, COLOURS } from '../charts';
import { count } from '../format';
import { html } from '../html';
import type { Section } from '../layout';
import type { GraphView } from '../types';

/** Up to these, there is room for names and for strong lines. */
const [FEW_NODES, FEW_EDGES] = [60, 500];

function series({ nodes, edges }: GraphView): GraphSeriesOption {
  const highest = Math.max(...nodes.map(({ degree }) => degree));
  return {
    type: 'graph',
    name: 'Neighbours',
    layout: 'none',
    preserveAspect: true,
    roam: false,
    ...{ left: 40, right: 40, top: 28, bottom: 16 },
    itemStyle: { color: COLOURS.ink, borderColor: '#fff', borderWidth: 1 },
    lineStyle: { color: COLOURS.blue, opacity: edges.length > FEW_EDGES ? 0.2 : 0.55 },
    label: { show: false, position: 'top', fontSize: 10 },
    labelLayout: { hideOverlap: true },
    emphasis: { focus: 'adjacency' },
    data: nodes.map(({ label, degree, x, y }, place) => ({
      id: String(place),
      name: label,
      label: { formatter: label.split(' ')[0] },
      value: degree,
      x,
      y,
      symbolSize: Math.round(5 + 6 * Math.sqrt(degree / highest)),
    })),
    edges: edges.map(({ source, target, negative }) => ({
      source,
      target,
      tooltip: { show: false },
      lineStyle: negative ? { color: COLOURS.orange } : undefined,
    })),
  };
}

export function graphSection(graph: GraphView): Section {
  const { nodes, edges, whole } = graph;
  const isThinned = edges.length < whole.positive + whole.negative;
  const labels = (show: boolean): EChartsOption => ({ series: [{ type: 'graph', label: { show } }] });
  const media = [{ query: { minWidth: 600 }, option: labels(nodes.length <= FEW_NODES) }, { option: labels(false) }];
  return {
    title: 'Correlation graph',
    lead: html`${count(whole.connected)} of ${count(whole.stocks)} stocks have a neighbour, through
    ${count(whole.positive)} positive edges and ${count(whole.negative)} negative ones.
    ${isThinned && `The picture is thinned to ${count(nodes.length)} stocks and ${count(edges.length)} edges; the model uses them all.`}`,
    body:
      nodes.length > 0 &&
      chart(
        'Stocks that move together (blue) and against each other (orange)',
        { tooltip: { trigger: 'item' }, series: [series(graph)], media },
        { tall: true },
      ),
  };
}
