export { china } from './market';
