export type { HeadlineOptions } from './headline-network';
export { HierarchicalNetwork } from './hierarchical';
export { MlpNetwork, type MlpOptions } from './mlp';
export { SentenceLstmNetwork } from './sentence-lstm';
export { TransformerNetwork } from './transformer';
