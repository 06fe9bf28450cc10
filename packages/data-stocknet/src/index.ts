export { us } from './market';
