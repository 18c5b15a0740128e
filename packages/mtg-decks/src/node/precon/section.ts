import { posix } from 'node:path';
import type { Bytes, Section, SiteBuilder } from '@site/primitives/node';
import { cardQuery } from '../../core/precon/cardQuery';
import { cardsOf, type Precon, type PreconCard } from '../../core/precon/precon';
import { preconSearchRecords } from '../../core/precon/preconSearchRecords';
import type { CardSpec } from './addPictures';
import { openCardFonts } from './cardFonts';
import { drawCard } from './drawCard';
import { findPrecons } from './findPrecons';
import { CARD_PIXELS, paintCard, pixelsOf } from './paintCard';
import { parsePrecon } from './parsePrecon';
import { idOf } from './pictureNames';
import { openPreconFolder, servedSize, warnIfMisshapen, type PreconFiles } from './preconFiles';
import { preconTemplate } from './template';

/** The owner's picture of a card if there is one, and otherwise our drawing. */
function sourceOf(
  site: SiteBuilder,
  folder: PreconFiles,
  card: CardSpec,
  footer: string,
): () => Promise<Bytes> {
  const own = folder.pictures.get(card.pictureFile ?? '');
  if (own) {
    warnIfMisshapen(site, own);
    return () => pixelsOf(site.pictures, own.file, servedSize(own).width);
  }

  const art = folder.pictures.get(card.artFile ?? '')?.file;
  const options = { footer, hasArt: Boolean(art) };
  const drawn = site.remembered(import.meta.dirname, [JSON.stringify([card, options])], () =>
    drawCard(card, { ...options, fonts: openCardFonts() }),
  );
  site.report(
    folder.dataFile,
    drawn.warnings.map((message) => ({ line: card.line, message, severity: 'warning' })),
  );
  return () =>
    site.cached(import.meta.dirname, [drawn.svg, art?.read() ?? ''], () =>
      paintCard(site.pictures, drawn, art),
    );
}

function addCardPictures(site: SiteBuilder, folder: PreconFiles, spec: Precon<CardSpec>): Precon {
  const cards = cardsOf(spec).filter(({ isToken, frontId }) => !isToken && !frontId);
  const withPicture = (card: CardSpec): PreconCard => {
    const { line, artFile, pictureFile, ...text } = card;
    const footer = `${spec.title} · ${cards.indexOf(card) + 1} of ${cards.length}`;
    const own = folder.pictures.get(pictureFile ?? '');
    const picture = site.pictures.add({
      ...(own ? servedSize(own) : CARD_PIXELS),
      path: `/decklists/${folder.name}/${card.id}.jpg`,
      source: sourceOf(site, folder, card, footer),
      widths: [240, 480],
      formats: ['webp'],
    });
    return { ...text, picture };
  };
  return { ...spec, slots: spec.slots.map((slot) => ('id' in slot ? withPicture(slot) : slot)) };
}

/** Says what is wrong, and what is kept back. No mistake in one precon stops the site. */
function readPrecon(site: SiteBuilder, folder: PreconFiles): Precon<CardSpec> | undefined {
  const { name, data, dataFile, pictures } = folder;
  const {
    value,
    problems,
    privatePictures = [],
    isPrivate,
    cardBackFile = '',
  } = parsePrecon(data, {
    name: posix.basename(name),
    pictures: [...pictures.keys()],
    showsPrivate: site.showsPrivate,
  });
  if (isPrivate) site.content.keepPrivate(posix.dirname(dataFile.path));
  if (isPrivate && !site.showsPrivate) return undefined;
  for (const path of privatePictures) site.content.keepPrivate(`precons/${name}/${path}`);

  if (value)
    site.report(
      dataFile,
      problems.map((problem) => ({ ...problem, severity: 'warning' })),
    );
  else {
    for (const { line, message } of problems)
      site.leaveOut(dataFile, { line, message: `${message} Until then the precon is left out.` });
    for (const { file } of pictures.values())
      site.leaveOut(file, 'This picture is left out until the precon.yaml above it can be read.');
  }
  const back = pictures.get(cardBackFile)?.file;
  if (!value || !back) return value;
  const cardBack = site.pictures.add({
    ...CARD_PIXELS,
    path: `/decklists/${name}/${idOf(back.name)}.jpg`,
    source: () => pixelsOf(site.pictures, back, CARD_PIXELS.width),
    widths: [],
    formats: [],
  });
  return { ...value, cardBack };
}

function addPrecon(site: SiteBuilder, root: string, folder: PreconFiles): void {
  const spec = readPrecon(site, folder);
  if (!spec) return;

  const precon = addCardPictures(site, folder, spec);
  const path = site.claim(`${root}/${folder.name}`, folder.dataFile);
  site.addPage({
    path,
    title: precon.title,
    description: precon.description ?? `${precon.title}, a deck of custom Magic cards.`,
    hobby: 'magic',
    screen: 'PreconScreen',
    source: folder.dataFile,
    props: { precon },
    previewImage: cardsOf(precon)[0]?.picture.src,
    listing: { collection: 'precons', label: precon.title, isEntrance: true },
  });
  site.addSearchRecords(() =>
    preconSearchRecords(precon, (id) => site.href(path) + (id ? cardQuery(id) : '')),
  );
}

export interface PreconsOptions {
  /** Each precon is beneath it. */
  path: string;
}

/** Decks of custom cards: a page for each precon in `precons/`, at any depth. */
export function precons({ path }: PreconsOptions): Section {
  return {
    folders: { precons: 'folders that each hold a precon.yaml, pictures of cards, or both' },
    async collect(site) {
      for (const [folder, pictures] of findPrecons(site.content)) {
        addPrecon(site, path, await openPreconFolder(site, folder, pictures));
      }
    },
    templates: { precon: preconTemplate(path) },
  };
}
