// Installs the workspace, then runs pnpm with the given arguments. Plain JavaScript, because it
// starts from a bare clone on a machine that has only Node and npm.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const root = resolve(import.meta.dirname, '..');
const { packageManager } = JSON.parse(readFileSync(resolve(root, 'package.json'), 'utf8'));
const { SITE_CONTENT, INIT_CWD = root, npm_execpath: npmScript = '' } = process.env;

const env = {
  ...process.env,
  TURBO_TELEMETRY_DISABLED: '1',
  // Part of turbo's hashes, so that a pass on one version of Node is not taken for a pass on another.
  NODE_AND_SYSTEM: `${process.version} ${process.platform} ${process.arch}`,
  // Scripts run in their own package's folder, but the path was typed in the caller's.
  ...(SITE_CONTENT && { SITE_CONTENT: resolve(INIT_CWD, SITE_CONTENT) }),
};

// On Windows `npm` is a batch file that needs a shell; its script needs only Node.
const npm = npmScript.endsWith('npm-cli.js') ? [process.execPath, npmScript] : ['npm'];

/**
 * @param {string[]} args
 * @returns {Promise<number>} pnpm's exit code
 */
function pnpm(args) {
  const [command = 'npm', ...rest] = [...npm, 'exec', '--yes', '--', packageManager, ...args];
  const child = spawn(command, rest, { cwd: root, env, stdio: 'inherit' });
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  return new Promise((done, fail) => child.on('error', fail).on('exit', (code) => done(code ?? 1)));
}

process.exitCode = (await pnpm(['install', '--frozen-lockfile'])) || (await pnpm(process.argv.slice(2)));
