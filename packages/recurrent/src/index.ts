export type { Cell, Step, StepGradient } from './cell';
export { gruCell } from './gru-cell';
export { Gru, Lstm, Recurrent, type RecurrentOptions } from './layers';
export { lstmCell, lstmUpdate } from './lstm-cell';
export type { Sequences } from './packing';
export { recurrence, type RecurrentWeight, recurrentWeights } from './recurrence';
export { scan } from './scan';
