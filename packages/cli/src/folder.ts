/** The scripts of the repository's root that run a command for the user. */
const ROOT_SCRIPTS = ['han', 'lstm-rgcn', 'start'];

/**
 * pnpm runs the repository's scripts in its root, wherever they were typed. Paths on the command line mean the
 * folder that the user is in, so go back there. Any other script, a user's own too, keeps its folder.
 */
export function enterCallersFolder(): void {
  const { INIT_CWD, npm_package_name, npm_lifecycle_event = '' } = process.env;
  if (INIT_CWD && npm_package_name === 'openbell' && ROOT_SCRIPTS.includes(npm_lifecycle_event)) {
    process.chdir(INIT_CWD);
  }
}
