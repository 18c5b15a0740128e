import { PDFBool, PDFDocument, PDFName, type PDFTextField } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { ASSET_NAMES } from '../../core/assetNames';
import { pdfjsAssets } from '../../node/pdfjsAssets';
import { readPageTexts } from '../../node/readPageTexts';
import { answerFont } from './fontkit';
import { redrawAnswers } from './redrawAnswers';

const font = answerFont(
  pdfjsAssets()
    .files.find(({ path }) => path === ASSET_NAMES.answerFont)!
    .bytes() as Uint8Array,
);

/** A form as pdf.js leaves one that it cannot draw: with the value, and a request that readers draw it. */
async function formHolding(text: string, prepare?: (field: PDFTextField, pdf: PDFDocument) => void) {
  const pdf = await PDFDocument.create();
  const field = pdf.getForm().createTextField('Notes');
  field.addToPage(pdf.addPage([300, 100]), { x: 20, y: 20, width: 200, height: 50 });
  field.setFontSize(11);
  field.setText(text);
  pdf.getForm().acroForm.dict.set(PDFName.of('NeedAppearances'), PDFBool.True);
  prepare?.(field, pdf);
  return pdf.save({ updateFieldAppearances: false });
}

/** What pdf.js reads once the fields' drawings are part of the page. */
async function drawnText(bytes: Uint8Array) {
  const pdf = await PDFDocument.load(bytes);
  pdf.getForm().flatten({ updateFieldAppearances: false });
  const { value } = await readPageTexts(await pdf.save({ updateFieldAppearances: false }));
  return value![0]!.text.replace(/\s+/g, ' ').trim();
}

const redrawn = async (...form: Parameters<typeof formHolding>) =>
  redrawAnswers(await formHolding(...form), ['Notes'], font);

test.each(['Łucja Dvořák', 'Ольга', 'Ἀθηνᾶ', '−1', 'Nguyễn ✓', 'office'])('%s is drawn', async (text) => {
  const { bytes, flaws } = await redrawn(text);
  expect([await drawnText(bytes), flaws]).toEqual([text, []]);
});

test('eight lines are shrunk into room for four, and the field stays as editable as it was', async () => {
  const text = Array.from({ length: 8 }, (_, line) => `Line ${line}`).join('\n');
  const { bytes, flaws } = await redrawn(text, (field) => field.enableMultiline());
  const form = (await PDFDocument.load(bytes)).getForm();
  const field = form.getTextField('Notes');
  expect([await drawnText(bytes), flaws]).toEqual([text.replaceAll('\n', ' '), []]);
  expect([field.getText(), field.isReadOnly()]).toEqual([text, false]);
  expect(field.acroField.getWidgets()[0]!.getDefaultAppearance()).toMatch(/Helvetica [45]\.\d Tf/);
  expect(form.acroForm.dict.has(PDFName.of('NeedAppearances'))).toBe(false);
});

test('letters that cannot be drawn are named, shown as boxes and kept in the value', async () => {
  const { bytes, flaws } = await redrawn('Li 李 🐉 א');
  expect(flaws).toEqual([{ name: 'Notes', label: 'Notes', missing: ['李', '🐉', 'א'], isTooSmall: false }]);
  expect(await drawnText(bytes)).toBe('Li □ □ □');
  expect((await PDFDocument.load(bytes)).getForm().getTextField('Notes').getText()).toBe('Li 李 🐉 א');
});

test('an answer too long to be read is reported', async () => {
  expect((await redrawn('eel '.repeat(600))).flaws).toMatchObject([{ isTooSmall: true }]);
});

test('a password is not drawn', async () => {
  expect(await drawnText((await redrawn('eel', (field) => field.enablePassword())).bytes)).toBe('•••');
});

test('a file that needs a password is refused, so that it is never saved without one', async () => {
  const locked = redrawn('eel', (_, pdf) => pdf.encrypt({ userPassword: 'a', ownerPassword: 'b' }));
  await expect(locked).rejects.toThrow(/password/i);
});

test('a file that is encrypted but opens for anyone is drawn', async () => {
  const { bytes } = await redrawn('Ольга', (_, pdf) => pdf.encrypt({ ownerPassword: 'b' }));
  expect(await drawnText(bytes)).toBe('Ольга');
});
