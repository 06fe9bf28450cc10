export { type Attribute, attribute, type Binding, FLOAT, INT32, type Output, type Shape, unaligned } from './binding';
