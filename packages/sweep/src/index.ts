export { work, type WorkOptions } from './queue/work';
export { type FoldChoice, type Sweep, sweep, type SweepOptions } from './sweep';
