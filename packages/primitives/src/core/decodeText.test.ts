import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decodeText';

const TEXT = 'Crème brûlée – ½ “portion”\nServes 2\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16LE', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16BE', utf16(`\uFEFF${TEXT}`).swap16()],
    ['UTF-16LE with no mark', utf16(TEXT)],
    ['UTF-16BE with no mark', utf16(TEXT).swap16()],
    ['Windows-1252', Buffer.from('Cr\xe8me br\xfbl\xe9e \x96 \xbd \x93portion\x94\nServes 2\n', 'latin1')],
    ['Windows line ends', TEXT.replaceAll('\n', '\r\n')],
    ['old Mac line ends', TEXT.replaceAll('\n', '\r')],
    ['decomposed accents', TEXT.normalize('NFD')],
  ])('reads %s', (_name, input) => {
    expect(decodeText(input)).toBe(TEXT);
  });

  it('turns any bytes into text that needs no more decoding', () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        const text = decodeText(bytes);
        expect(decodeText(text)).toBe(text);
      }),
    );
  });
});
