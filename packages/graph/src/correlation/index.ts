export { correlationMatrix } from './pearson';
export { correlationRelations, type Edge } from './relations';
