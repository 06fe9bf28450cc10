import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { scratch } from '../tools/testing/files';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;

/** A loopback port that this process has just opened and closed. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts a Redis server on loopback that keeps nothing on disk. It gives the function that kills it. */
export async function startRedis(port, password) {
  const settings = ['--port', port, '--bind', '127.0.0.1', '--save', '', '--requirepass', password];
  const server = spawn('redis-server', settings.map(String), { cwd: scratch() });
  const ended = once(server, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /ready to accept/i.test((log += text)) && resolve());
    ended.then(() => reject(new Error(log)));
  });
  return () => server.kill('SIGKILL') && ended;
}
