export type { Explained, Network, Scorer } from './network';
export { lossesOf, networkModel } from './network-model';
