// Checks the built package in the working folder, as another project would install it.
// Arguments are passed on to attw.
import { execSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { faultsOfPackage, type Manifest } from './packageFaults.js';

const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as Manifest;
const scripts = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(js|ts|txt)$/.test(name),
);
const faults = faultsOfPackage(
  manifest,
  new Map(scripts.map((name) => [name.replaceAll('\\', '/'), readFileSync(join('dist', name), 'utf8')])),
);
if (faults.length > 0) throw new Error(`The package would fail in another project:\n${faults.join('\n')}`);

const folder = mkdtempSync(join(tmpdir(), 'package-'));
const run = (command: string): unknown => execSync(command, { stdio: 'inherit' });
try {
  run(`pnpm pack --config.ignore-scripts=true --silent --out "${folder}/package.tgz"`);
  run(`publint --strict "${folder}/package.tgz"`);
  run(`attw "${folder}/package.tgz" --profile esm-only ${process.argv.slice(2).join(' ')}`);
} finally {
  rmSync(folder, { recursive: true });
}
