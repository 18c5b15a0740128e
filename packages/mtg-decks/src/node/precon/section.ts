import type { Bytes, Section, SiteBuilder } from '@site/primitives/node';
import { cardQuery } from '../../core/precon/cardQuery';
import { cardsOf, type Precon, type PreconCard } from '../../core/precon/precon';
import { preconSearchRecords } from '../../core/precon/preconSearchRecords';
import { openCardFonts } from './cardFonts';
import { drawCard } from './drawCard';
import { CARD_PIXELS, paintCard, pixelsOf } from './paintCard';
import { parsePrecon, type CardSpec } from './parsePrecon';
import { openPreconFolder, warnIfCropped, type PreconFiles } from './preconFiles';
import { preconTemplate } from './template';
import type { CardFonts } from './typeface';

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
    return () => pixelsOf(site.pictures, own.file, CARD_PIXELS.width);
  }

  const art = folder.pictures.get(card.artFile ?? '')?.file;
  const drawn = drawCard(card, { fonts, footer, hasArt: Boolean(art) });
  site.report(
    folder.dataFile,
    drawn.warnings.map((message) => ({ line: card.line, message, severity: 'warning' })),
  );
  return () =>
    site.cached(import.meta.dirname, [drawn.svg, art?.read() ?? ''], () =>
      paintCard(site.pictures, drawn, art),
    );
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
    const picture = site.pictures.add({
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

async function addPrecon(site: SiteBuilder, root: string, name: string, fonts: CardFonts): Promise<void> {
  const folder = await openPreconFolder(site, name);
  const { value, problems } = parsePrecon(folder.data, { name, pictures: [...folder.pictures.keys()] });
  site.report(folder.dataFile, problems);
  if (!value) return;

  const precon = addCardPictures(site, folder, value, fonts);
  const path = `${root}/${name}`;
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

export interface PreconsOptions {
  /** Each precon is beneath it. */
  path: string;
}

/** Decks of custom cards: a page for each folder in `precons/`. */
export function precons({ path }: PreconsOptions): Section {
  return {
    folders: { precons: 'folders that each hold a precon.yaml, pictures of cards, or both' },
    async collect(site) {
      let fonts: CardFonts | undefined;
      for (const name of site.content.folders('precons'))
        await addPrecon(site, path, name, (fonts ??= openCardFonts()));
    },
    templates: { precon: preconTemplate(path) },
  };
}
