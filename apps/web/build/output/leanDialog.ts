import type { Plugin } from 'vite';

/**
 * Floating UI is a single module, so its chunk holds what every popover on the site needs. The dialog gets
 * a copy with only its own few parts, because a deck's page cannot draw without it.
 */
export function leanDialog(): Plugin {
  return {
    name: 'site:lean-dialog',
    enforce: 'pre',
    apply: (_config, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    async resolveId(source, importer) {
      if (source !== '@floating-ui/react' || !importer?.endsWith('/components/Dialog.tsx')) return undefined;
      const shared = await this.resolve(source, importer);
      return shared && { ...shared, id: `${shared.id}?dialog` };
    },
  };
}
