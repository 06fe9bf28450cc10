import type { Binding } from '@openbell/ops/binding';
import { type Graph, loadGraph } from './graph';
import type { Call, Program, Value } from './types';

/** A program becomes a graph once its runs have taken this long: about a third of what loading it will take. */
const DUE_MS = { graph: 4, call: 0.1 };
/** How many programs are timed, and how many calls all graphs may hold, at about 7 kB each. */
const MOST = { programs: 512, calls: 20_000 };

/** The calls that the fetches depend on, and for each value the last of those that reads it. */
function needed({ calls, fetches }: Program): { calls: Call[]; lastReader: Map<Value, Call | undefined> } {
  const lastReader = new Map<Value, Call | undefined>(fetches.map((value) => [value, undefined]));
  const used = calls.toReversed().filter((call) => {
    if (!call.outputs.some((value) => lastReader.has(value))) return false;
    for (const value of [...call.inputs, ...call.outputs]) if (!lastReader.has(value)) lastReader.set(value, call);
    return true;
  });
  return { calls: used.reverse(), lastReader };
}

/**
 * Runs programs, and gives each fetch its handle. One runs op by op until it has come often enough to be worth a
 * graph. Both ways run the same kernels, so the results are the same to the bit.
 */
export class Runner {
  private readonly spentMs = new Map<string, number>();
  private readonly graphs = new Map<string, Graph>();

  constructor(private readonly binding: Binding<number>) {}

  /** Programs with one `key` differ in their feeds alone. */
  run(key: string, program: Program): void {
    const graph = this.graphs.get(key) ?? this.graphIfDue(key, program);
    if (graph) {
      // The map's order is that of the last use.
      this.graphs.delete(key);
      this.graphs.set(key, graph);
      const handles = graph.run(program.feeds.map(({ handle }) => handle));
      for (const [i, value] of program.fetches.entries()) value.handle = handles[i];
      return;
    }
    const start = performance.now();
    this.runOpByOp(program);
    if (this.spentMs.size >= MOST.programs) this.spentMs.clear();
    this.spentMs.set(key, (this.spentMs.get(key) ?? 0) + performance.now() - start);
  }

  private graphIfDue(key: string, program: Program): Graph | undefined {
    const dueMs = DUE_MS.graph + DUE_MS.call * program.calls.length;
    if ((this.spentMs.get(key) ?? 0) < dueMs) return undefined;
    this.spentMs.delete(key);
    let calls = [...this.graphs.values()].reduce((total, graph) => total + graph.calls, program.calls.length);
    for (const [oldest, graph] of this.graphs) {
      if (calls <= MOST.calls) break;
      calls -= graph.calls;
      graph.dispose();
      this.graphs.delete(oldest);
    }
    return loadGraph(this.binding, program);
  }

  private runOpByOp(program: Program): void {
    const { calls, lastReader } = needed(program);
    for (const call of calls) {
      const { op, attributes, inputs, outputs } = call;
      const handles = inputs.map(({ handle }) => handle);
      const results = this.binding.executeOp(op, attributes, handles, outputs.length);
      for (const [i, value] of outputs.entries()) value.handle = results[i].id;
      for (const value of [...inputs, ...outputs]) {
        if (!value.disposed || value.handle < 0 || lastReader.get(value) !== call) continue;
        this.binding.deleteTensor(value.handle);
        value.handle = -1;
      }
    }
  }
}
