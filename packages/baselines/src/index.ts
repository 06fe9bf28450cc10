export * from './classical';
