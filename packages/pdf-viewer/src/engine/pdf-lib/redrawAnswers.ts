// A host may tell by this folder's name that its chunk is needed only with the reader.
import {
  PDFCheckBox,
  PDFDocument,
  PDFDropdown,
  PDFHexString,
  PDFInvalidObject,
  PDFName,
  PDFRawStream,
  PDFOptionList,
  PDFRadioGroup,
  PDFString,
  PDFTextField,
  type PDFField,
  type PDFFont,
} from '@cantoo/pdf-lib';
import { drawAnswer, SIZE_IN_STYLE, type Answer } from './drawAnswer';
import type { AnswerFont } from './fontkit';

/** What is wrong with how one field came out. */
export interface Flaw {
  name: string;
  /** What a screen reader calls the field. */
  label: string;
  /** The letters that the font lacks. A box stands for each. */
  missing: string[];
  isTooSmall: boolean;
}

type Written = PDFTextField | PDFDropdown | PDFOptionList;

const SMALLEST_READABLE = 4;
const STAND_IN = '□';
/** The font has these, but they would come out backwards and unjoined. */
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;

const textOf = (value: unknown): string | undefined =>
  value instanceof PDFString || value instanceof PDFHexString ? value.decodeText() : undefined;

function answerOf(field: Written): Omit<Answer, 'style'> {
  if (field instanceof PDFTextField) {
    const text = textOf(field.acroField.V()) ?? '';
    return {
      text: field.isPassword() ? text.replace(/./gu, '•') : text,
      alignment: field.getAlignment(),
      isMultiline: field.isMultiline(),
      cells: field.isCombed() ? field.getMaxLength() : undefined,
    };
  }
  const options = field.acroField.getOptions();
  const chosen = field.acroField.getValues().map((each) => {
    const option = options.find(({ value }) => value.decodeText() === each.decodeText());
    return (option?.display ?? each).decodeText();
  });
  return { text: chosen.join('\n'), alignment: 0, isMultiline: field instanceof PDFOptionList };
}

function redraw(field: Written, font: PDFFont, drawable: Set<number>): Flaw {
  const { acroField, doc } = field;
  const answer = answerOf(field);
  const missing = new Set<string>();
  const text = answer.text
    .normalize()
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/./gu, (letter) => {
      if (drawable.has(letter.codePointAt(0) ?? 0) && !RIGHT_TO_LEFT.test(letter)) return letter;
      missing.add(letter);
      return STAND_IN;
    });

  const DA = PDFName.of('DA');
  const inherited = acroField.getInheritableAttribute(DA) ?? doc.getForm().acroForm.dict.get(DA);
  let isTooSmall = false;
  field.updateAppearances(font, (_field: PDFField, widget) => {
    const style = textOf(widget.dict.lookup(DA) ?? doc.context.lookup(inherited)) ?? '';
    const { operators, size, typedSize } = drawAnswer(widget, font, { ...answer, text, style });
    // The field keeps its own font for editing, as the one embedded holds only the letters that were used.
    if (typedSize && style)
      widget.setDefaultAppearance(
        style.replace(SIZE_IN_STYLE, Math.max(typedSize, SMALLEST_READABLE).toFixed(1)),
      );
    isTooSmall ||= size < SMALLEST_READABLE && text.trim() !== '';
    return operators;
  });
  const name = field.getName();
  return {
    name,
    label: textOf(acroField.dict.lookup(PDFName.of('TU'))) || name,
    missing: [...missing],
    isTooSmall,
  };
}

/** pdf-lib would copy them out, and on its next reading take a decrypted file for an encrypted one. */
function dropOldIndexes({ context }: PDFDocument): void {
  for (const [ref, object] of context.enumerateIndirectObjects()) {
    const isIndex =
      object instanceof PDFRawStream && object.dict.get(PDFName.of('Type')) === PDFName.of('XRef');
    // Decrypting spoils an index, which is never encrypted.
    if (isIndex || (context.isDecrypted && object instanceof PDFInvalidObject)) context.delete(ref);
  }
}

/**
 * Draws the `answered` fields of a PDF that already holds their values, and any others that have no drawing,
 * so that every reader shows the same. The fields stay editable. A file that needs a password is refused.
 */
export async function redrawAnswers(
  bytes: Uint8Array,
  answered: string[],
  { bytes: fontBytes, fontkit }: AnswerFont,
): Promise<{ bytes: Uint8Array; flaws: Flaw[] }> {
  const pdf = await PDFDocument.load(bytes, { password: '', updateMetadata: false, preserveXFA: true });
  dropOldIndexes(pdf);
  pdf.registerFontkit(fontkit);
  // Without ligatures, what is copied from the page is what was typed.
  const font = await pdf.embedFont(fontBytes, { subset: true, features: { liga: false } });
  const drawable = new Set(font.getCharacterSet());
  const form = pdf.getForm();

  const flaws = form.getFields().flatMap((field) => {
    if (field instanceof PDFTextField || field instanceof PDFDropdown || field instanceof PDFOptionList)
      return answered.includes(field.getName()) || field.needsAppearancesUpdate()
        ? redraw(field, font, drawable)
        : [];
    const isTick = field instanceof PDFCheckBox || field instanceof PDFRadioGroup;
    if (isTick && field.acroField.getWidgets().some((widget) => !widget.AP()))
      field.defaultUpdateAppearances();
    return [];
  });
  // It asks readers to draw every field again, each in its own way.
  form.acroForm.dict.delete(PDFName.of('NeedAppearances'));
  return {
    bytes: await pdf.save({ updateFieldAppearances: false }),
    flaws: flaws.filter(({ missing, isTooSmall }) => missing.length > 0 || isTooSmall),
  };
}
