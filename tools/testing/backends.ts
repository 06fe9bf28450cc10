import { beforeAll, describe } from 'vitest';
import { loadBackend } from '@openbell/backend';

export const hasNative = await loadBackend({ prefer: 'native', threads: 1 }).then(
  () => true,
  () => false,
);

/** Runs a suite on each backend. The native one is skipped where it is not set up. */
export function onEachBackend(name, suite) {
  for (const prefer of ['native', 'wasm']) {
    describe.skipIf(prefer === 'native' && !hasNative)(`${name}, on ${prefer}`, () => {
      beforeAll(() => loadBackend({ prefer }));
      suite();
    });
  }
}
