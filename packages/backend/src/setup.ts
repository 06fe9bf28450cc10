import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { findConda } from './conda';
import { bindingIn, builtPackages, cacheFolder, nativeProject, packageIn } from './folders';
import { compileBinding, installPackage, isOutdated, runPackageInstaller } from './install';
import { firstLine, HOW_TO_GET_NATIVE } from './load';
import { firstThatAnswers, run } from './programs';

export interface SetupResult {
  readonly native: boolean;
  /** One line for people. */
  readonly description: string;
}

interface Route {
  readonly name: string;
  build(project: string): Promise<void>;
}

/** Loads a binding in another process, so that one built for another machine cannot crash this one. */
const probe = (packageFolder: string): Promise<void> =>
  run(process.execPath, ['--eval', 'require(process.argv[1])', bindingIn(packageFolder)]);

async function firstThatLoads(): Promise<string | undefined> {
  for (const folder of builtPackages()) {
    const loads = await probe(folder).then(
      () => true,
      () => false,
    );
    if (loads) return folder;
  }
  return undefined;
}

/** The ways to a binding that this machine has, best first. */
async function routes(): Promise<Route[]> {
  const conda = await findConda();
  const compiler = await firstThatAnswers(['c++', 'g++', 'clang++']);
  const builds = (await firstThatAnswers(['nvidia-smi'], [])) ? (['cuda', 'cpu'] as const) : (['cpu'] as const);
  const compiled = (conda && compiler ? builds : []).map((build) => ({
    name: `conda-forge's libtensorflow for ${build.toUpperCase()}`,
    build: (project: string) => compileBinding(project, compiler as string, build),
  }));
  return [...compiled, { name: "tfjs-node-gpu's own installer", build: runPackageInstaller }];
}

/** Builds in a folder of its own and renames that into place, so that no run sees half a backend. */
async function buildNative(log: (line: string) => void): Promise<string | undefined> {
  await mkdir(cacheFolder(), { recursive: true });
  const staging = await mkdtemp(`${nativeProject()}-`);
  try {
    await installPackage(staging);
    for (const route of await routes()) {
      log(`Setting up the native backend with ${route.name}. The first time, this can take minutes.`);
      try {
        await route.build(staging);
        await probe(packageIn(staging));
      } catch (error) {
        log(`That did not work: ${firstLine(error)}`);
        continue;
      }
      await rm(nativeProject(), { recursive: true, force: true });
      await rename(staging, nativeProject());
      return route.name;
    }
    return undefined;
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}

/** Makes the native backend ready in the cache folder, unless it is. Failing is no error: WebAssembly remains. */
export async function setupBackend({ log = () => {} }: { log?: (line: string) => void } = {}): Promise<SetupResult> {
  const ready = await firstThatLoads();
  if (!ready || (await isOutdated(ready))) {
    const route = await buildNative(log).catch((error) =>
      log(`The native backend cannot be installed: ${firstLine(error)}`),
    );
    if (route)
      return { native: true, description: `The native backend is ready, built with ${route}, in ${nativeProject()}.` };
  }
  return ready
    ? { native: true, description: `The native backend is ready, in ${ready}.` }
    : { native: false, description: `WebAssembly will be used, which is slower; ${HOW_TO_GET_NATIVE}.` };
}
