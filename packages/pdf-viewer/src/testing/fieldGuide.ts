import { PDFDocument, PDFString, rgb, StandardFonts, type PDFPage, type PDFRef } from '@cantoo/pdf-lib';

const PAGE = { width: 420, height: 595 };
const CHAPTERS = ['Setting Out', 'Marsh Lights', 'Hill Giants', 'River Tolls'];
const INK = rgb(0.15, 0.13, 0.11);
const GREEN = rgb(0.13, 0.33, 0.27);
const ADVICE = [
  'Travel by day, and keep the river on your left hand.',
  'A lantern lasts six hours on one flask of oil.',
  'Roll two dice at each ford: a double soaks the packs.',
  'Rest before the light fails, and set a watch of two.',
  'Ferrymen take salt, news or silver, in that order.',
];

export interface GuideOptions {
  /** @default 12 */
  pages?: number;
  /** Numbers the pages Cover, i, 1, 2 and so on. @default false */
  labelled?: boolean;
  password?: string;
  /** Bytes that no page uses, put after each page so that the file is long enough to be fetched in ranges. */
  paddingPerPage?: number;
}

function addLink(page: PDFPage, y: number, target: object): void {
  const { context } = page.doc;
  const link = context.obj({ Subtype: 'Link', Rect: [46, y - 4, 300, y + 14], Border: [0, 0, 0], ...target });
  page.node.addAnnot(context.register(link));
}

function addOutline(pdf: PDFDocument, starts: PDFPage[]): void {
  const { context } = pdf;
  const root = context.nextRef();
  const refs: PDFRef[] = starts.map(() => context.nextRef());
  starts.forEach((page, index) => {
    const self = refs[index] as PDFRef;
    const Dest = [page.ref, 'XYZ', 50, 560, null];
    const section = context.register(context.obj({ Title: PDFString.of('Advice'), Parent: self, Dest }));
    const Title = PDFString.of(CHAPTERS[index] ?? '');
    context.assign(
      self,
      context.obj({ Title, Parent: root, Dest, Next: refs[index + 1], First: section, Last: section }),
    );
  });
  context.assign(root, context.obj({ First: refs[0], Last: refs.at(-1) }));
  pdf.catalog.set(context.obj('Outlines'), root);
}

/**
 * A small rulebook: a cover, linked contents, an outline, and four chapters. In twelve pages they start on
 * 3, 5, 8 and 10. Every page of a chapter holds "lantern" once, and "Leaf" with its position.
 */
export async function fieldGuide(options: GuideOptions = {}): Promise<Uint8Array> {
  const { pages: pageCount = 12, labelled = false, password, paddingPerPage = 0 } = options;
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.TimesRoman);
  const pages = Array.from({ length: pageCount }, () => {
    const page = pdf.addPage([PAGE.width, PAGE.height]);
    page.setFont(font);
    page.setFontColor(INK);
    return page;
  });
  const [cover, contents, ...body] = pages as [PDFPage, PDFPage, ...PDFPage[]];
  const chapterStarts = CHAPTERS.map((_, index) => Math.floor((index * body.length) / CHAPTERS.length));
  const starts = chapterStarts.map((index) => body[index] as PDFPage);

  cover.drawRectangle({ ...PAGE, color: GREEN });
  cover.drawCircle({ x: 210, y: 240, size: 80, color: rgb(0.93, 0.8, 0.45) });
  cover.drawText('A Field Guide', { x: 95, y: 420, size: 40, color: rgb(1, 1, 1) });

  contents.drawText('Contents', { x: 50, y: 520, size: 26, color: GREEN });
  starts.forEach((page, index) => {
    const y = 470 - 30 * index;
    contents.drawText(CHAPTERS[index] ?? '', { x: 50, y, size: 14 });
    addLink(contents, y, { Dest: [page.ref, 'XYZ', 50, 560, null] });
  });
  contents.drawText('More on the web', { x: 50, y: 320, size: 14 });
  addLink(contents, 320, { A: { S: 'URI', URI: PDFString.of('https://example.org/guide') } });

  body.forEach((page, index) => {
    const chapter = CHAPTERS[chapterStarts.findLastIndex((start) => start <= index)] ?? '';
    page.drawText(chapter, { x: 50, y: 520, size: 26, color: GREEN });
    page.drawText(ADVICE.join('\n'), { x: 50, y: 480, size: 13, lineHeight: 22 });
    page.drawText(`Leaf ${index + 3}`, { x: 190, y: 36, size: 11 });
    if (paddingPerPage > 0) pdf.context.register(pdf.context.stream(new Uint8Array(paddingPerPage)));
  });

  addOutline(pdf, starts);
  if (labelled)
    pdf.catalog.set(
      pdf.context.obj('PageLabels'),
      pdf.context.obj({ Nums: [0, {}, 1, { S: 'r' }, 2, { S: 'D' }] }),
    );
  if (password) pdf.encrypt({ userPassword: password, ownerPassword: password });
  return pdf.save({ useObjectStreams: false });
}
