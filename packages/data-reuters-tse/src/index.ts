export { tse } from './market';
