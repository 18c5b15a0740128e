import type { PDFCheckBox, PDFDocument, PDFFont } from '@cantoo/pdf-lib';
import type { Job } from '../book/typesetBook';
import { readTemplates, startTypst, TypesettingError } from '../book/typst';
import type { SheetPlan } from './parseSheet';

/** A space that `typst/sheet.typ` left for a field. Lengths are points from the page's top left. */
interface Blank {
  name: string;
  /** What a screen reader says. */
  label: string;
  kind: 'line' | 'number' | 'tick' | 'box';
  page: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

type PdfLib = typeof import('@cantoo/pdf-lib');

/** The stock appearance would draw a second box around the printed one. */
function drawTickOnly(lib: PdfLib, field: PDFCheckBox, side: number): void {
  const centre = side / 2;
  const on = lib.drawCheckMark({
    x: centre,
    y: centre,
    size: centre,
    thickness: 1.5,
    color: lib.grayscale(0),
  });
  field.updateAppearances(() => ({ on, off: [] }));
}

function addField(lib: PdfLib, pdf: PDFDocument, font: PDFFont, blank: Blank): void {
  const { name, kind, x, y, width, height } = blank;
  const page = pdf.getPage(blank.page - 1);
  const form = pdf.getForm();
  if (form.getFieldMaybe(name)) throw new TypesettingError(`Two fields would both be named "${name}".`);
  // The page already shows each box, so the field adds no border or background.
  const look = { borderWidth: 0, borderColor: undefined, backgroundColor: undefined };
  const options = { ...look, font, x, y: page.getHeight() - y - height, width, height };

  const field = kind === 'tick' ? form.createCheckBox(name) : form.createTextField(name);
  field.acroField.dict.set(lib.PDFName.of('TU'), lib.PDFHexString.fromText(blank.label));
  field.addToPage(page, options);
  if (field instanceof lib.PDFCheckBox) return drawTickOnly(lib, field, width);
  field.setFontSize(kind === 'number' ? 20 : 11);
  if (kind === 'box') field.enableMultiline();
  if (kind === 'number') field.setAlignment(lib.TextAlignment.Center);
}

async function addForm(printed: Uint8Array, blanks: Blank[]): Promise<Uint8Array> {
  const lib = await import('@cantoo/pdf-lib');
  const pdf = await lib.PDFDocument.load(printed, { updateMetadata: false });
  const font = await pdf.embedFont(lib.StandardFonts.TimesRoman);
  for (const blank of blanks) addField(lib, pdf, font, blank);

  const form = pdf.getForm();
  form.updateFieldAppearances(font);
  // Readers look here for the font of what is typed.
  form.acroForm.dict.set(lib.PDFName.of('DR'), pdf.context.obj({ Font: { [font.name]: font.ref } }));
  // With no order of its own, a page tabs through its fields as they were added.
  for (const page of pdf.getPages()) page.node.delete(lib.PDFName.of('Tabs'));
  return pdf.save({ updateFieldAppearances: false });
}

/** A character sheet, with a named and labelled form field in each blank. */
export function typesetSheet(plan: SheetPlan): Job<Uint8Array> {
  return {
    inputs: [JSON.stringify(plan), ...readTemplates()],
    async run() {
      const sheet = (await startTypst()).run('sheet.typ', plan);
      return addForm(sheet.pdf(), sheet.query<Blank>('blank'));
    },
  };
}
