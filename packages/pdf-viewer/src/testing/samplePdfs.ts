import { PDFDocument, PDFString, rgb, StandardFonts, type PDFPage } from '@cantoo/pdf-lib';

/** A form with a text field called Name, a tick box called Inspired and a choice of Calling. */
export async function characterSheet(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([420, 300]);
  page.drawText('Character sheet', { x: 40, y: 250, size: 24 });
  const form = pdf.getForm();
  const calling = form.createDropdown('Calling');
  calling.addOptions(['Ferryman', 'Lamplighter']);
  [form.createTextField('Name'), calling, form.createCheckBox('Inspired')].forEach((field, index) => {
    const y = 190 - 45 * index;
    page.drawText(field.getName(), { x: 40, y: y + 7, size: 13 });
    field.acroField.dict.set(pdf.context.obj('TU'), PDFString.of(field.getName()));
    field.addToPage(page, { x: 120, y, width: index === 2 ? 24 : 240, height: 24 });
  });
  return pdf.save();
}

/** Two tall pages: the first is covered in tick boxes, and the second in links to the first. */
export async function crowdedPages(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const [boxes, links] = [pdf.addPage([400, 800]), pdf.addPage([400, 800])];
  for (let cell = 0; cell < 200; cell++) {
    const [x, y] = [40 * (cell % 10), 40 * Math.floor(cell / 10)];
    pdf.getForm().createCheckBox(`Box ${cell}`).addToPage(boxes, { x, y, width: 40, height: 40 });
    const link = { Subtype: 'Link', Rect: [x, y, x + 40, y + 40], Dest: [boxes.ref, 'Fit'] };
    links.node.addAnnot(pdf.context.register(pdf.context.obj(link)));
  }
  return pdf.save();
}

/** A page of each size, in points, each saying "Sheet" and its position. */
export async function sheetsOfSizes(sizes: [width: number, height: number][]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  sizes.forEach(([width, height], index) => {
    pdf
      .addPage([width, height])
      .drawText(`Sheet ${index + 1}`, { x: width / 10, y: height / 2, size: width / 8 });
  });
  return pdf.save();
}

/** The word "Marker", with a red box that starts where it starts and is exactly as long. */
export async function markedWord(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const page = pdf.addPage([300, 200]);
  page.drawRectangle({
    x: 90,
    y: 110,
    width: font.widthOfTextAtSize('Marker', 20),
    height: 6,
    color: rgb(1, 0, 0),
  });
  page.drawText('Marker', { x: 90, y: 120, size: 20, font });
  return pdf.save();
}

/** A document that tries to show an alert as it opens. */
export async function scriptedDocument(): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText('Quiet please');
  const action = pdf.context.obj({ S: 'JavaScript', JS: PDFString.of('app.alert("ran")') });
  pdf.catalog.set(pdf.context.obj('OpenAction'), action);
  return pdf.save();
}

async function onePage(content: string, addResources: (page: PDFPage) => void): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([200, 200]);
  addResources(page);
  page.node.addContentStream(pdf.context.register(pdf.context.stream(content)));
  return pdf.save();
}

function imagePage(bytes: Uint8Array, format: object): Promise<Uint8Array> {
  return onePage('200 0 0 200 0 0 cm /Picture Do', ({ doc: { context }, node }) => {
    const image = context.stream(bytes, {
      Subtype: 'Image',
      Width: 8,
      Height: 8,
      ColorSpace: 'DeviceGray',
      ...format,
    });
    node.setXObject(context.obj('Picture'), context.register(image));
  });
}

function fromHex(...lines: string[]): Uint8Array {
  return Uint8Array.from(lines.join('').match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
}

/** A JPEG 2000 picture with one empty packet, which decodes to mid-grey. */
export function jpeg2000Page(): Promise<Uint8Array> {
  const codestream = fromHex(
    'ff4f',
    'ff51 0029 0000 00000008 00000008 00000000 00000000 00000008 00000008 00000000 00000000 0001 070101', // size
    'ff52 000c 00 00 0001 00 00 04 04 00 01', // coding style
    'ff5c 0004 40 40', // quantisation
    'ff90 000a 0000 0000000f 00 01 ff93 00', // the tile
    'ffd9',
  );
  return imagePage(codestream, { Filter: 'JPXDecode', BitsPerComponent: 8 });
}

/** A JBIG2 picture whose one segment describes a black page. */
export function jbig2Page(): Promise<Uint8Array> {
  const segment = fromHex('00000000 30 00 01 00000013', '00000008 00000008 00000000 00000000 04 0000');
  return imagePage(segment, { Filter: 'JBIG2Decode', BitsPerComponent: 1 });
}

/** "Dice あい" in Shift JIS with no font embedded, which takes a character map to read. */
export function shiftJisPage(): Promise<Uint8Array> {
  return onePage('BT /Mincho 40 Tf 10 90 Td <446963652082a082a2> Tj ET', ({ doc: { context }, node }) => {
    const BaseFont = 'HeiseiMin-W3';
    const CIDSystemInfo = {
      Registry: PDFString.of('Adobe'),
      Ordering: PDFString.of('Japan1'),
      Supplement: 2,
    };
    const FontDescriptor = { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 };
    const glyphs = {
      Type: 'Font',
      Subtype: 'CIDFontType0',
      BaseFont,
      CIDSystemInfo,
      FontDescriptor,
      DW: 600,
    };
    const font = {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont,
      Encoding: '90ms-RKSJ-H',
      DescendantFonts: [glyphs],
    };
    node.setFontDictionary(context.obj('Mincho'), context.register(context.obj(font)));
  });
}
