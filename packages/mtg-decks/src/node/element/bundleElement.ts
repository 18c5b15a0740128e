import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { ELEMENT_FOLDER, type ElementFiles } from './elementFiles';

const LICENCES = `${ELEMENT_FOLDER}/LICENCES.txt`;
/** These and all that they import. An element has no cards of its own, so it always needs Scryfall's client. */
const FIRST_LOAD = /(defineElements\.tsx|lookup.sources\.ts)$/;
const LIBRARY_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

function licenceOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  const { name, version } = JSON.parse(read('package.json')) as { name: string; version: string };
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  if (!file) throw new Error(`${name} has no licence file, so it cannot be bundled into the element.`);
  return `${name} ${version}\n\n${read(file).trim()}\n`;
}

/** Bundles `<mtg-deck>` and `<mtg-card>` with everything that they need, and Preact in React's place. */
export async function bundleElement(root: string, scriptName: string): Promise<ElementFiles> {
  const input = join(root, 'src/element/index.ts');
  const bundle = await rolldown({
    cwd: root,
    input,
    platform: 'browser',
    preserveEntrySignatures: false,
    checks: { pluginTimings: false },
    plugins: [
      {
        name: 'preact',
        resolveId: {
          filter: { id: /^react(-dom)?($|\/)/ },
          // From this package, because styled-components cannot see Preact.
          handler(id) {
            return this.resolve(id.replace(/^react(-dom)?/, 'preact/compat'), input);
          },
        },
      },
    ],
    transform: {
      target: 'es2022',
      define: {
        'typeof process': '"object"',
        // With the usual name, it would take over the styles that the page's own copy has prerendered.
        'process.env': '{ SC_ATTR: "data-mtg-deck" }',
        'process.env.NODE_ENV': '"production"',
      },
      plugins: {
        styledComponents: { displayName: false, ssr: false, pure: true, transpileTemplateLiterals: true },
      },
    },
  });
  const { output } = await bundle.generate({
    minify: true,
    entryFileNames: scriptName,
    chunkFileNames: `${ELEMENT_FOLDER}/[name]-[hash].js`,
    postBanner: ({ isEntry }) =>
      isEntry ? `/*! The licences of the libraries in this script: ${LICENCES} */` : '',
    // No chunk may import the script itself: one that is included with `?v=2` would then run twice.
    codeSplitting: {
      groups: [{ name: 'viewer', test: (id) => FIRST_LOAD.test(id) }],
    },
  });
  await bundle.close();

  const chunks = output.filter((file) => file.type === 'chunk');
  const libraries = chunks.flatMap(({ moduleIds }) =>
    moduleIds.flatMap((id) => LIBRARY_FOLDER.exec(id)?.[0] ?? []),
  );
  return {
    ...Object.fromEntries(chunks.map(({ fileName, code }) => [fileName, code])),
    [LICENCES]: [...new Set(libraries)].map(licenceOf).sort().join('\n----\n\n'),
  };
}
