import typescript from 'typescript';

export interface Manifest {
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

const USE_CLIENT = /^["']use client["']/;
/** esbuild heads each module of a bundle with its path. */
const BUNDLED_LIBRARY = /^\/\/ .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm;

/** The one exception to "no copies": the deck viewer's custom element, which a plain page must be able to load. */
const STANDALONE = /^(element\.js$|mtg-deck\/)/;
const LICENCES = 'mtg-deck/LICENCES.txt';

const packageOf = (specifier: string): string => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier;

/** What publint and attw do not look for, in the files of `dist`, by name. */
export function faultsOfPackage(manifest: Manifest, files: Map<string, string>): string[] {
  const declared = { ...manifest.dependencies, ...manifest.peerDependencies };
  const faults = new Set<string>();
  for (const [name, text] of files) {
    if (STANDALONE.test(name)) {
      if (!files.has(LICENCES)) faults.add(`The element's libraries need their licences, in ${LICENCES}.`);
      for (const { fileName } of typescript.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) faults.add(`${name} imports ${fileName}, but must stand alone.`);
      }
      continue;
    }
    if (name === 'index.js' && !USE_CLIENT.test(text)) faults.add(`${name} must start with 'use client'.`);
    if (/^(core|node)\.js$/.test(name) && USE_CLIENT.test(text)) faults.add(`${name} must run on a server.`);

    for (const { fileName } of typescript.preProcessFile(text).importedFiles) {
      const library = packageOf(fileName);
      const isThere = /^(\.|#|node:)/.test(fileName) || library in declared;
      if (!isThere) faults.add(`${name} imports ${library}, which is not a dependency.`);
    }
    // The build copies in, without a word, any library that primitives use and the package does not list.
    for (const [, library] of text.matchAll(BUNDLED_LIBRARY)) {
      faults.add(`${name} holds a copy of ${library}. Make it a dependency.`);
    }
  }
  return [...faults];
}
