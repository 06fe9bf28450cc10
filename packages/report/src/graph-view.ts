import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { GraphView } from './types';

type Pair = readonly [number, number];
type Edge = GraphView['edges'][number];

/** More than this is neither quick to draw nor possible to read. */
const [MOST_NODES, MOST_EDGES] = [400, 2500];

/**
 * Lays out the connected stocks of a graph. Of a large one it keeps a part, the same part every time.
 *
 * @param labels One for each stock. Its first word stands beside the stock in a small graph.
 * @param relations The positive and then the negative edges, each once, as positions in `labels`.
 */
export function graphView(labels: readonly string[], relations: readonly (readonly Pair[])[]): GraphView {
  const [positive = [], negative = []] = relations;
  const degrees = new Uint32Array(labels.length);
  for (const pairs of relations) for (const pair of pairs) for (const stock of pair) degrees[stock]++;

  const places = chooseStocks(relations);
  const among = (pairs: readonly Pair[]): Pair[] => pairs.filter(([a, b]) => places.has(a) && places.has(b));
  const candidates = [positive, negative].flatMap((pairs, relation) =>
    among(pairs).map(([a, b]) => ({
      source: Number(places.get(a)),
      target: Number(places.get(b)),
      negative: relation > 0,
    })),
  );
  const edges = chooseEdges(candidates);
  const positions = layOut(places.size, edges);
  return {
    nodes: [...places].map(([stock, place]) => ({ label: labels[stock], degree: degrees[stock], ...positions[place] })),
    edges,
    whole: {
      stocks: labels.length,
      connected: degrees.filter((degree) => degree > 0).length,
      positive: positive.length,
      negative: negative.length,
    },
  };
}

/** Every position below `length` once, in an order of which any start is spread evenly over them all. */
function* scattered(length: number): Generator<number> {
  const size = 2 ** Math.ceil(Math.log2(length));
  // An odd step reaches every position below a power of two, and the golden ratio keeps the visits apart.
  const step = Math.floor(size * 0.618) | 1;
  for (let visit = 0, position = 0; visit < size; visit++, position = (position + step) % size) {
    if (position < length) yield position;
  }
}

/** The ends of edges from all over the graph, so that no stock is drawn alone; each with its place in the view. */
function chooseStocks(relations: readonly (readonly Pair[])[]): Map<number, number> {
  const pairs = relations.flat();
  const places = new Map<number, number>();
  for (const position of scattered(pairs.length)) {
    const added = pairs[position].filter((stock) => !places.has(stock));
    if (places.size + added.length <= MOST_NODES) added.forEach((stock) => places.set(stock, places.size));
    if (places.size === MOST_NODES) break;
  }
  return places;
}

/** An edge for each stock first, then as many others as there is room for. */
function chooseEdges(candidates: readonly Edge[]): Edge[] {
  const reached = new Set<number>();
  const [needed, others]: Edge[][] = [[], []];
  for (const position of scattered(candidates.length)) {
    const edge = candidates[position];
    (reached.has(edge.source) && reached.has(edge.target) ? others : needed).push(edge);
    reached.add(edge.source).add(edge.target);
  }
  return [...needed, ...others].slice(0, MOST_EDGES);
}

function layOut(count: number, edges: readonly Edge[]): { x: number; y: number }[] {
  const nodes: { x?: number; y?: number }[] = Array.from({ length: count }, () => ({}));
  const links = edges.map((edge) => ({ ...edge }));
  const ticks = 120;
  forceSimulation(nodes)
    .stop()
    .alphaDecay(1 - 0.001 ** (1 / ticks))
    .force(
      'links',
      forceLink<(typeof nodes)[number], (typeof links)[number]>(links).distance(({ negative }) =>
        negative ? 120 : 30,
      ),
    )
    .force('apart', forceManyBody().strength(-40))
    .force('room', forceCollide(7))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.12))
    .tick(ticks);
  return nodes.map(({ x = 0, y = 0 }) => ({ x: Math.round(x), y: Math.round(y) }));
}
