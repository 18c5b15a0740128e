import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { ElementFiles, GetElementFiles } from './elementFiles';

const ROOT = join(import.meta.dirname, '../../..');
const NOT_BUNDLED = /^(node|screens|testing|markdown)[\\/]|\.(test|stories)\./;

function sourcesIn(folder: string): Buffer[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !NOT_BUNDLED.test(path))
    .sort()
    .map((path) => readFileSync(join(folder, path)));
}

/** All that the bundle is made of: our source, and the versions of the libraries. */
function readInputs(): Buffer[] {
  const { resolve } = createRequire(import.meta.url);
  return [
    ...sourcesIn(join(ROOT, 'src')),
    ...sourcesIn(dirname(resolve('@site/primitives'))),
    ...['preact', 'styled-components', 'rolldown'].map((name) =>
      readFileSync(resolve(`${name}/package.json`)),
    ),
  ];
}

// A process makes the bundle once, however many sites it builds or however often it reads the content.
let inputs: Buffer[] | undefined;
let bundle: Promise<string> | undefined;

export const getElementFiles: GetElementFiles = async (scriptName, cached) => {
  async function make(): Promise<string> {
    const { bundleElement } = await import('./bundleElement');
    return JSON.stringify(await bundleElement(ROOT, scriptName));
  }
  const kept = await cached(import.meta.dirname, (inputs ??= readInputs()), () => (bundle ??= make()));
  return JSON.parse(kept.toString()) as ElementFiles;
};
