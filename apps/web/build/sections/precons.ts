import { cardsOf, preconSearchRecords, type Precon, type PreconCard } from '@site/mtg-decks/core';
import { drawCard, parsePrecon, type CardFonts, type CardSpec } from '@site/mtg-decks/node';
import { cardQuery } from '../../src/screens/precons/cardQuery';
import { addPicture } from '../site/pictures';
import type { Bytes, SiteBuilder } from '../site/types';
import { openCardFonts } from './precons/cardFonts';
import { openPreconFolder, warnIfCropped, type PreconFiles } from './precons/preconFiles';
import { CARD_PIXELS, paintCard, pixelsOf } from './precons/paintCard';

/** The owner's picture of a card if there is one, and otherwise our drawing. */
function sourceOf(
  site: SiteBuilder,
  folder: PreconFiles,
  card: CardSpec,
  footer: string,
  fonts: CardFonts,
): () => Promise<Bytes> {
  const own = folder.pictures.get(card.pictureFile ?? '');
  if (own) {
    warnIfCropped(site, own);
    return () => pixelsOf(own.file, CARD_PIXELS.width);
  }

  const art = folder.pictures.get(card.artFile ?? '')?.file;
  const drawn = drawCard(card, { fonts, footer, hasArt: Boolean(art) });
  site.report(
    folder.dataFile,
    drawn.warnings.map((message) => ({ line: card.line, message, severity: 'warning' })),
  );
  // The SVG is all that the deck package adds, so a card is repainted only when it would look different.
  return () =>
    site.cached('primitives', [drawn.svg, art?.read() ?? '', String(paintCard)], () => paintCard(drawn, art));
}

function addCardPictures(
  site: SiteBuilder,
  folder: PreconFiles,
  spec: Precon<CardSpec>,
  fonts: CardFonts,
): Precon {
  const cards = cardsOf(spec);
  const withPicture = (card: CardSpec): PreconCard => {
    const { line, artFile, pictureFile, ...text } = card;
    const footer = `${spec.title} · ${cards.indexOf(card) + 1} of ${cards.length}`;
    const picture = addPicture(site, {
      ...CARD_PIXELS,
      path: `/decklists/${folder.name}/${card.id}.jpg`,
      source: sourceOf(site, folder, card, footer, fonts),
      widths: [240, 480],
      formats: ['webp'],
    });
    return { ...text, picture };
  };
  return { ...spec, slots: spec.slots.map((slot) => ('id' in slot ? withPicture(slot) : slot)) };
}

async function addPrecon(site: SiteBuilder, name: string, fonts: CardFonts): Promise<void> {
  const folder = await openPreconFolder(site, name);
  const { value, problems } = parsePrecon(folder.data, { name, pictures: [...folder.pictures.keys()] });
  site.report(folder.dataFile, problems);
  if (!value) return;

  const precon = addCardPictures(site, folder, value, fonts);
  const path = `/CustomPrecon/${name}`;
  site.addPage({
    path,
    title: precon.title,
    description: precon.description ?? `${precon.title}, a deck of custom Magic cards.`,
    hobby: 'magic',
    screen: 'PreconScreen',
    props: { precon },
    previewImage: cardsOf(precon)[0]?.picture.src,
    listing: { collection: 'precons', label: precon.title },
  });
  site.addSearchRecords(() =>
    preconSearchRecords(precon, (id) => site.href(path) + (id ? cardQuery(id) : '')),
  );
}

export async function addPrecons(site: SiteBuilder): Promise<void> {
  const fonts = openCardFonts();
  for (const name of site.content.folders('precons')) await addPrecon(site, name, fonts);
}
