import type { Section } from '@site/engine';

/** A page for each board game in `games/`. */
export function boardGames({ path }: { path: string }): Section {
  return {
    folders: { games: 'board games in Markdown' },
    async collect(site) {
      for (const file of site.content.tree('games', ['md'])) {
        const prose = await site.offers.prose?.(file);
        if (!prose) continue;
        const { text, ...page } = prose;
        const address = site.claim(`${path}/${file.name}`, file);
        const listing = { collection: 'games', label: page.title, isEntrance: true };
        site.addPage({ ...page, path: address, source: file, listing });
        site.addSearchRecords(() => [{ group: 'Games', title: page.title, text, href: site.href(address) }]);
      }
    },
  };
}
