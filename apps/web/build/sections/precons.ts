import { preconSearchRecords, type Precon, type PreconCard } from '@site/mtg-decks/core';
import { drawCard, parsePrecon, type CardFonts, type CardSpec } from '@site/mtg-decks/node';
import { cardQuery } from '../../src/screens/precons/cardQuery';
import { addPicture, measurePicture, PICTURE_EXTENSIONS } from '../site/pictures';
import type { Bytes, ContentFile, SiteBuilder } from '../site/types';
import { openCardFonts } from './precons/cardFonts';
import { CARD_PIXELS, paintCard, pixelsOf } from './precons/paintCard';

interface Folder {
  name: string;
  dataFile: Pick<ContentFile, 'path'>;
  /** By their paths from the folder. */
  pictures: Map<string | undefined, ContentFile>;
}

/** The owner's picture of a card if there is one, and otherwise our drawing. */
function sourceOf(
  site: SiteBuilder,
  folder: Folder,
  card: CardSpec,
  footer: string,
  fonts: CardFonts,
): () => Promise<Bytes> {
  const own = folder.pictures.get(card.pictureFile);
  if (own) return () => pixelsOf(own, CARD_PIXELS.width);

  const art = folder.pictures.get(card.artFile);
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
  folder: Folder,
  spec: Precon<CardSpec>,
  fonts: CardFonts,
): Precon {
  const cards = spec.slots.filter((slot) => 'id' in slot);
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
  const root = `precons/${name}`;
  const files = [root, `${root}/art`].flatMap((path) => site.content.files(path, PICTURE_EXTENSIONS));
  await Promise.all(files.map((file) => measurePicture(site, file)));
  const pictures = new Map(files.map((file) => [file.path.slice(root.length + 1), file]));

  const dataFiles = site.content.files(root, ['yaml', 'yml']);
  const data = dataFiles.find((file) => file.name.toLowerCase() === 'precon');
  for (const stray of dataFiles.filter((file) => file !== data)) {
    site.report(stray, [
      { line: 1, message: 'Only precon.yaml is read in this folder.', severity: 'warning' },
    ]);
  }
  const dataFile = data ?? { path: `${root}/precon.yaml` };
  const { value, problems } = parsePrecon(data?.read() ?? '', { name, pictures: [...pictures.keys()] });
  site.report(dataFile, problems);
  if (!value) return;

  const precon = addCardPictures(site, { name, dataFile, pictures }, value, fonts);
  const path = `/CustomPrecon/${name}`;
  site.addPage({
    path,
    title: precon.title,
    description: precon.description ?? `${precon.title}, a deck of custom Magic cards.`,
    hobby: 'magic',
    screen: 'PreconScreen',
    props: { precon },
    previewImage: precon.slots.find((slot) => 'id' in slot)?.picture.src,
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
