/** @type {import('knip').KnipConfig} */
export default {
  // A type that names part of an exported one is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreDependencies: [
    // Needed by the parts of @site/primitives that a package bundles.
    '@floating-ui/react',
    'fastest-levenshtein',
    'yaml',
    // Found by path, not imported.
    /^@(expo-google-fonts|fontsource)\//,
    'babel-plugin-styled-components',
  ],
  workspaces: {
    'apps/web': { entry: ['site.config.ts', 'src/{main.tsx,app.ts}'] },
    'packages/engine': { entry: ['src/browser/{prerender.tsx,boot/index.ts}', 'src/worker/main.ts'] },
    bench: { entry: ['deck/showDeck.tsx'] },
  },
};
