import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runServer } from 'verdaccio';
import { run } from './shell.js';
import { packages, root } from './workspace.js';

/** Publishes the tarballs to a verdaccio on loopback that lasts as long as the checks. */
export default async function setup({ provide }) {
  const work = mkdtempSync(join(tmpdir(), 'openbell-release-'));
  const server = await runServer({
    self_path: work,
    storage: join(work, 'storage'),
    packages: { '@openbell/*': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', level: 'error' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  const url = `http://${host}/`;
  // npm wants a token before it publishes, though this registry asks for none.
  writeFileSync(join(work, '.npmrc'), `@openbell:registry=${url}\n//${host}/:_authToken=none\n`);

  const tarballs = Object.fromEntries(
    packages.map(({ name, version }) => [
      name,
      join(root, 'tarballs', `${name.slice(1).replace('/', '-')}-${version}.tgz`),
    ]),
  );
  await Promise.all(
    Object.values(tarballs).map((tarball) => run(work, 'npm', 'publish', tarball, '--prefix', work, '--registry', url)),
  );
  provide('registry', { work, url, tarballs });

  return () => {
    server.close().closeAllConnections();
    rmSync(work, { recursive: true, force: true });
  };
}
