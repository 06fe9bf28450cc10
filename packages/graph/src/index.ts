export {
  GatedPropagation,
  gatedPropagation,
  type GatedPropagationOptions,
  type Propagated,
  type Shortcuts,
} from './gated-propagation';
export { GlobalNode, globalNode, startGlobalNode, type State } from './global-node';
export { type Edge, type Graphs, normalizedAdjacency } from './graphs';
export { RelationalConv, relationalConv, type RelationalConvOptions } from './relational-conv';
