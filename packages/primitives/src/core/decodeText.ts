// Bytes 0x80 to 0x9F. Some Node releases decode "windows-1252" as Latin-1, which lacks these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ';

// No language stacks this many, and composing a long run of them takes quadratic time.
const ENDLESS_ACCENTS = /(\p{M}{30})\p{M}+/gu;

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, the zero half of each Latin letter gives UTF-16 away.
  const sample = bytes.subarray(0, 512);
  const hasManyZeros = (parity: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length > sample.length / 8;
  if (hasManyZeros(1)) return 'utf-16le';
  return hasManyZeros(0) ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  try {
    const encoding = utf16Encoding(bytes);
    return new TextDecoder(encoding, { fatal: !encoding }).decode(bytes);
  } catch {
    return new TextDecoder('latin1')
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\x80-\x9f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** Reads UTF-8, UTF-16 or Windows-1252 as text with no byte order mark, `\n` line ends and composed accents. */
export function decodeText(input: string | Uint8Array): string {
  const text = typeof input === 'string' ? input : decodeBytes(input);
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .replace(ENDLESS_ACCENTS, '$1')
    .normalize('NFC');
}
