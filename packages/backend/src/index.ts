export { condaEnvironment } from './conda';
export { cacheFolder } from './folders';
export { type Backend, type BackendOptions, diagnose, type Diagnosis, loadBackend } from './load';
export { setupBackend, type SetupResult } from './setup';
