export { describePlace, Ledger, type Place, type SourceAccount, type Tally } from './account';
export { type Cell, csvLine, readCsv, writeCsv } from './csv';
export { InputError } from './errors';
export { LIMITS } from './limits';
