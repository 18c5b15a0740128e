import { expect, it } from 'vitest';
import { packLinkData, unpackLinkData } from './linkData';

const asItIs = (data) => data;
const pack = async (text) =>
  Buffer.from(
    await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
  ).toString('base64url');

it('carries any text in characters that a link can hold, even at the end of a sentence', async () => {
  const data = { extras: ['crème fraîche 🎂', '<img src=x> & #50%'] };
  const packed = await packLinkData(data);
  expect(packed).toMatch(/^[\w-]+$/);
  expect(await unpackLinkData(`${packed}.`, asItIs)).toEqual(data);
});

it('refuses a link that is cut short anywhere, altered or something else', async () => {
  const packed = await packLinkData({ extras: ['bread', 'butter'] });
  const cut = Array.from(packed, (_, length) => packed.slice(0, length));
  const altered = packed.slice(0, 20) + (packed[20] === 'A' ? 'B' : 'A') + packed.slice(21);
  for (const text of [...cut, altered, '%%%', await pack('null'), await pack('{')])
    await expect(unpackLinkData(text, asItIs)).rejects.toThrow(/damaged/);
  await expect(unpackLinkData(packed, () => undefined)).rejects.toThrow(/damaged/);
  await expect(unpackLinkData(await pack('{"version":2}'), asItIs)).rejects.toThrow(/later version/);
});

it('refuses too much, however small it packs', async () => {
  await expect(unpackLinkData('A'.repeat(1e6), asItIs)).rejects.toThrow(/too much/);
  await expect(unpackLinkData(await pack(' '.repeat(5e6)), asItIs)).rejects.toThrow(/too much/);
  await expect(packLinkData('x'.repeat(1e6))).rejects.toThrow(/too much/);
});
