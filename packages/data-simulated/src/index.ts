export type { Ceiling, Outcome } from './ceiling';
export { DEFAULT_SIMULATION, type SimulationOptions } from './options';
export { simulate, SIMULATED_FILES, type Simulation } from './simulate';
export type { Company } from './world';
