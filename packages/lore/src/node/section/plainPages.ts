import type { PictureSource } from '@site/primitives/core';
import type { ContentFile, ProseOptions, Section, SiteBuilder } from '@site/primitives/node';
import { buildArticle } from '../../core/article';
import type { Atlas } from '../../core/atlas';
import { inReadingOrder } from '../../core/finding/folders';
import { withoutNoteExtension } from '../../core/paths';
import { publicText, summarise } from '../../core/plainText';
import { loreSearchRecords } from '../../core/searchRecords';
import type { LoreDocument } from '../../core/tree';
import { wikisOf, type Wikis } from '../../core/wiki';
import type { Host } from '../host';
import { isTemplate, linkNotes, readNote, vaultAround } from '../readNotes';
import { LORE_FOLDER, PAGES_FOLDER, pathInside, SHELL_IDS, siteHrefFrom, WORLDS_FOLDER } from './paths';
import { addWebPictures } from './pictures';
import { settleLinks } from './settleLinks';
import { pageTemplate } from './templates';
import type { LoreOffers } from './world';

const hostOf = (site: SiteBuilder): Host => ({
  ...site,
  cached: (inputs, make) => site.cached(import.meta.dirname, inputs, make),
  remembered: (inputs, make) => site.remembered(import.meta.dirname, inputs, make),
  // They are settled once their embeds are filled in.
  takeLinks: () => undefined,
});

const read = (site: SiteBuilder, file: ContentFile): ReturnType<typeof readNote> =>
  readNote(hostOf(site), file, { reservedIds: SHELL_IDS, facts: [] });

/** It is wanted before links are settled, when `[[card:Opt]]` still reads "card:Opt". */
const describe = (document: LoreDocument): string =>
  summarise({ document, entry: document.entries[0] }).replace(/\b(card|deck):(?=\S)/gi, '') || document.title;

const wikisBySite = new WeakMap<SiteBuilder, Wikis>();

/** Of the notes of every world. */
function openWikis(site: SiteBuilder): Wikis {
  const { worlds = [] } = site.offers as LoreOffers;
  const vaults = [LORE_FOLDER, WORLDS_FOLDER].map((top) => vaultAround(hostOf(site), top));
  return wikisOf(
    worlds.flatMap(({ library }) => library.wiki.pages),
    {
      root: LORE_FOLDER,
      attachments: vaults.flatMap(({ attachments = [] }) => attachments),
      withheld: vaults.flatMap(({ withheld = [] }) => withheld),
    },
  );
}

/** Links pages, given by their paths, to each other, to every world and to the site, and serves their pictures. */
async function link(
  site: SiteBuilder,
  paths: Map<LoreDocument, string>,
  folder: string,
  isSiteKnown: boolean,
  { within, partFor }: ProseOptions = {},
): Promise<Atlas> {
  const { worlds = [] } = site.offers as LoreOffers;
  const documents = [...paths.keys()];
  // There may be hundreds of short texts, such as decks' primers, and thousands of notes.
  const wikis = (isSiteKnown && wikisBySite.get(site)) || openWikis(site);
  if (isSiteKnown) wikisBySite.set(site, wikis);
  const wiki = wikis(documents, vaultAround(hostOf(site), folder));
  linkNotes(hostOf(site), documents, wiki);
  for (const [document, path] of paths)
    await settleLinks(site, document, wiki, {
      path: within ?? path,
      isPlainPage: true,
      isSiteKnown,
      partFor,
    });

  const pictures = new Map<string, PictureSource>(worlds.flatMap(({ atlas }) => [...atlas.pictures]));
  await addWebPictures(site, documents, pictures);
  const allPaths = new Map([...worlds.flatMap(({ notePaths }) => [...notePaths]), ...paths]);
  return {
    wiki,
    pictures,
    pageHref(document) {
      const path = allPaths.get(document);
      return path ? site.href(path) : '';
    },
    siteHref: siteHrefFrom(site.href),
    mapHrefs: new Map(),
    bookPages: new Map(),
    dice: worlds[0]?.atlas.dice,
  };
}

function collect(site: SiteBuilder): void {
  const documents = site.content
    .tree(PAGES_FOLDER, ['md'])
    .map((file) => read(site, file))
    .flatMap(({ document, isLeftOut }) => (isLeftOut ? [] : [document]))
    .sort(inReadingOrder);
  if (documents.length === 0) return;
  const wanted = ({ path }: LoreDocument): string =>
    `/${withoutNoteExtension(pathInside(PAGES_FOLDER, path)).replace(/\/_?index$/i, '')}`;
  const paths = new Map(documents.map((document) => [document, site.claim(wanted(document), document)]));

  let linking: Promise<Atlas> | undefined;
  const linked = (): Promise<Atlas> => (linking ??= link(site, paths, PAGES_FOLDER, true));
  for (const [document, path] of paths) {
    site.addPage({
      path,
      title: document.title,
      description: describe(document),
      source: site.content.find(document.path),
      listing: { collection: PAGES_FOLDER, label: document.label, isEntrance: true },
      screen: 'PlainPageScreen',
      props: async () => ({ article: buildArticle(document, await linked()) }),
    });
  }
  site.addSearchRecords(async () => {
    const atlas = await linked();
    const records = loreSearchRecords({ ...atlas, wiki: { ...atlas.wiki, pages: documents } });
    return records.map((record) => ({ ...record, group: 'Pages' }));
  });
}

/** `pages/About.md` is `/About`. Other sections are offered the same Markdown, as `prose`. */
export function pages(): Section {
  return {
    folders: { [PAGES_FOLDER]: 'Markdown pages, and the files that they show or link to' },
    templates: { page: pageTemplate },
    collect,
    offer(site) {
      for (const { path } of site.content.tree(PAGES_FOLDER, ['md']).filter(isTemplate))
        site.content.keepPrivate(path);
      return {
        async prose(file, options = {}) {
          const { document } = read(site, file);
          const [paths, isInset] = [new Map([[document, '']]), options.within !== undefined];
          const atlas = await link(site, paths, file.path.split('/')[0] ?? '', isInset, options);
          return {
            screen: 'PlainPageScreen',
            props: { article: buildArticle(document, atlas), ...(isInset && { isInset }) },
            title: document.title,
            description: describe(document),
            text: document.entries
              .flatMap((entry) => [entry.depth > 1 ? entry.title : '', publicText(entry)])
              .join(' ')
              .trim(),
          };
        },
      };
    },
  };
}
