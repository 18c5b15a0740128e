/** @type {import('knip').KnipConfig} */
export default {
  // A type that names part of an exported one is exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  ignoreDependencies: [
    // Needed by the parts of @site/primitives that a package bundles.
    '@floating-ui/react',
    'fastest-levenshtein',
    'yaml',
    /^(mdast-util|micromark-extension)-/,
    // Found by path, not imported.
    /^@(expo-google-fonts|fontsource)\//,
    'babel-plugin-styled-components',
    'dejavu-fonts-ttf',
    'preact',
    // Run by checkPackage.ts.
    'publint',
    '@arethetypeswrong/cli',
  ],
  // The system's, for test:browsers.
  ignoreBinaries: ['Xvfb', 'WebKitWebDriver'],
  workspaces: {
    // The folders of code are named, because a content folder may be anywhere and hold anything.
    '.': { project: ['*.{js,ts}', '{tooling,.storybook}/*.{js,ts,tsx,mdx}'] },
    'apps/web': {
      entry: [
        'site.config.ts',
        'src/{main.tsx,app.ts}',
        '{test,e2e,starter}/**/*.{test,spec,config}.ts',
        'e2e/{audit/findSite,support/buildFirst}.ts',
        'e2e/engines/journeys.ts',
        'playwright.config.ts',
      ],
      project: ['*.ts', '{src,test,e2e,starter}/**/*.{ts,tsx}'],
      playwright: false,
    },
    'packages/engine': {
      entry: ['src/browser/{prerender.tsx,boot/index.ts}', 'src/worker/main.ts', 'src/node/dev/responder.ts'],
    },
    'packages/mtg-decks': { entry: ['src/node/element/fromDist.ts'] },
    bench: { entry: ['deck/showDeck.tsx'] },
  },
};
