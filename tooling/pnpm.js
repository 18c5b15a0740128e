// Installs the workspace, then runs pnpm with the given arguments. Plain JavaScript, because it
// starts from a bare clone on a machine that has only Node and npm.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const { packageManager } = JSON.parse(readFileSync(resolve(root, 'package.json'), 'utf8'));
const { SITE_CONTENT, INIT_CWD = root, npm_execpath: npmScript = '' } = process.env;

const settings = {
  TURBO_TELEMETRY_DISABLED: '1',
  // Part of turbo's hashes, so that a pass on one version of Node is not taken for a pass on another.
  NODE_AND_SYSTEM: `${process.version} ${process.platform} ${process.arch}`,
  // Scripts run in their own package's folder, but the path was typed in the caller's.
  SITE_TYPED_IN: INIT_CWD,
  ...(SITE_CONTENT && { SITE_CONTENT: resolve(INIT_CWD, SITE_CONTENT) }),
};

/** Has npm fetch pnpm, and notes where it is, because going through npm takes two seconds each time. */
function findPnpm() {
  const note = resolve(root, '.cache', packageManager);
  const noted = existsSync(note) ? readFileSync(note, 'utf8') : '';
  if (existsSync(noted)) return noted;

  // On Windows `npm` is a batch file that needs a shell; its script needs only Node.
  const [npm, ...script] = npmScript.endsWith('npm-cli.js') ? [process.execPath, npmScript] : ['npm'];
  const ask = ['--config.verify-deps-before-run=false', 'exec', 'node', '-p', 'process.env.npm_execpath'];
  const found = execFileSync(npm, [...script, 'exec', '--yes', '--', packageManager, ...ask], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['inherit', 'pipe', 'inherit'],
  }).trim();
  mkdirSync(dirname(note), { recursive: true });
  writeFileSync(note, found);
  return found;
}

const program = findPnpm();
// Turbo looks for it there.
process.env.PATH = dirname(program) + delimiter + process.env.PATH;

/**
 * @param {string[]} args
 * @returns {Promise<number>} pnpm's exit code
 */
function pnpm(args) {
  const child = spawn(program, args, { cwd: root, env: { ...process.env, ...settings }, stdio: 'inherit' });
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  return new Promise((done, fail) => child.on('error', fail).on('exit', (code) => done(code ?? 1)));
}

if (!existsSync(resolve(root, 'node_modules'))) console.log('Installing the packages, which is done once.');
// Errors only: a few packages ask for a later Node than 20, on which the tests pass all the same.
const installed = await pnpm(['install', '--frozen-lockfile', '--loglevel=error']);
process.exitCode = installed || (await pnpm(process.argv.slice(2)));
