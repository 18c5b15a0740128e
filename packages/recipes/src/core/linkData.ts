/** Some messaging apps and browsers cut a longer address short. */
const LONGEST_LINK = 30_000;
const LARGEST_DATA = 300_000;

/** Its message is for the visitor. */
export class LinkError extends Error {}

async function transform(bytes: BlobPart, stream: GenericTransformStream): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough<Uint8Array<ArrayBuffer>>(stream).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > LARGEST_DATA) {
      await reader.cancel();
      throw new LinkError('This link holds too much to be opened.');
    }
    chunks.push(read.value);
  }
  return new Blob(chunks);
}

/** Packs data for a link's fragment, which a browser sends to no server. */
export async function packLinkData(data: unknown): Promise<string> {
  const tooMuch = new LinkError('This is too much for one link.');
  const json = new Blob([JSON.stringify({ version: 1, data })]);
  if (json.size > LARGEST_DATA) throw tooMuch;
  const bytes = new Uint8Array(await (await transform(json, new CompressionStream('deflate'))).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (text.length > LONGEST_LINK) throw tooMuch;
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws a `LinkError` unless the text is whole and `read` accepts what it holds. */
export async function unpackLinkData<T>(text: string, read: (data: unknown) => T | undefined): Promise<T> {
  if (text.length > LONGEST_LINK) throw new LinkError('This link holds too much to be opened.');
  try {
    // A link at the end of a sentence may have taken the full stop with it.
    const base64 = text
      .replace(/[.,)!]{1,3}$/, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const json = await (await transform(bytes, new DecompressionStream('deflate'))).text();
    const { version, data } = JSON.parse(json) as { version: unknown; data: unknown };
    if (version !== 1) throw new LinkError('This link is from a later version of the site. Reload the page.');
    const value = read(data);
    if (value) return value;
  } catch (error) {
    if (error instanceof LinkError) throw error;
  }
  throw new LinkError('This link is damaged, or was cut short. Ask for it to be sent again.');
}
