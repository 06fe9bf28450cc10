import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { condaEnvironment } from './conda';
import { bindingIn, NATIVE_PACKAGE, NATIVE_VERSION, packageIn } from './folders';
import { SHARED_TFJS } from './native';
import { run } from './programs';

/** 2.19 needs a newer libstdc++ than a system's Node has loaded, and 2.15 has a sigmoid five times slower. */
const LIBTENSORFLOW = '2.18';
const SHIELD_FILE = 'binding/shield.cc';

/**
 * One of oneDNN's matrix kernels moves its stack into the heap, so a signal handler that interrupts it overwrites
 * memory: a Ctrl-C or a resized terminal is enough. Compiled into the binding, this blocks such signals on the thread
 * that loads it and on those that TensorFlow starts. Node's other threads take them, and listeners fire as before.
 * It also hides the notice that TensorFlow prints on its first graph, which no environment variable reaches.
 */
const SHIELD = `#include <absl/log/globals.h>
#include <initializer_list>
#include <signal.h>
__attribute__((constructor)) static void shield() {
  sigset_t set;
  sigemptyset(&set);
  for (int number : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR2, SIGALRM, SIGCHLD, SIGCONT, SIGWINCH}) sigaddset(&set, number);
  pthread_sigmask(SIG_BLOCK, &set, nullptr);
  absl::SetMinLogLevel(absl::LogSeverityAtLeast::kWarning);
}
`;

/** Whether the binding in a package's folder was compiled with another shield than this one. */
export const isOutdated = (folder: string): Promise<boolean> =>
  readFile(join(folder, SHIELD_FILE), 'utf8').then(
    (source) => source !== SHIELD,
    () => false,
  );

/**
 * Installs the native package into `project` without its script, which downloads. Stand-ins take the place of tfjs,
 * and hand back the program's own copy.
 */
export async function installPackage(project: string): Promise<void> {
  const dependencies: Record<string, string> = { [NATIVE_PACKAGE]: NATIVE_VERSION, 'node-api-headers': '1' };
  for (const name of ['tfjs', 'tfjs-core']) {
    await mkdir(join(project, name));
    await writeFile(
      join(project, name, 'package.json'),
      JSON.stringify({ name: `@tensorflow/${name}`, version: NATIVE_VERSION }),
    );
    await writeFile(join(project, name, 'index.js'), `module.exports = globalThis[Symbol.for('${SHARED_TFJS}')];\n`);
    dependencies[`@tensorflow/${name}`] = `file:${name}`;
  }
  await writeFile(join(project, 'package.json'), JSON.stringify({ private: true, dependencies }));
  await run('npm', ['install', '--prefix', '.', '--no-global', '--ignore-scripts', '--no-audit', '--no-fund'], project);
}

/** Compiles the package's binding against conda-forge's libtensorflow, which it fetches once. */
export async function compileBinding(project: string, compiler: string, build: 'cpu' | 'cuda'): Promise<void> {
  const prefix = await condaEnvironment(`libtensorflow-${LIBTENSORFLOW}-${build}`, [
    `libtensorflow=${LIBTENSORFLOW}=${build}*`,
  ]);
  const folder = packageIn(project);
  await mkdir(dirname(bindingIn(folder)), { recursive: true });
  const flags = [
    '-O2',
    '-std=c++17',
    '-shared',
    '-fPIC',
    ...(process.platform === 'darwin' ? ['-undefined', 'dynamic_lookup'] : []),
  ];
  const headers = [`-I${join(project, 'node_modules', 'node-api-headers', 'include')}`, `-I${join(prefix, 'include')}`];
  const libraries = [
    `-L${join(prefix, 'lib')}`,
    '-ltensorflow',
    '-ltensorflow_framework',
    '-labsl_log_globals',
    `-Wl,-rpath,${join(prefix, 'lib')}`,
  ];
  await writeFile(join(folder, SHIELD_FILE), SHIELD);
  const sources = ['binding/tfjs_backend.cc', 'binding/tfjs_binding.cc', SHIELD_FILE];
  await run(compiler, [...flags, ...headers, ...sources, ...libraries, '-o', bindingIn(folder)], folder);
}

/** Runs the package's own installer, which downloads libtensorflow 2.9 from Google. */
export function runPackageInstaller(project: string): Promise<void> {
  return run('npm', ['run', 'install'], packageIn(project));
}
