import { fromHtml } from 'hast-util-from-html';
import type { Json } from '../formats/jsonValues';

type Root = ReturnType<typeof fromHtml>;
type HtmlNode = Root | Root['children'][number];
type HtmlElement = Extract<HtmlNode, { type: 'element' }>;

const childrenOf = (node: HtmlNode): HtmlElement[] =>
  'children' in node ? node.children.flatMap((child) => (child.type === 'element' ? [child] : [])) : [];

function textIn(node: HtmlNode): string {
  if (node.type === 'text') return node.value.replace(/\s+/g, ' ');
  if (node.type !== 'element' || /^(?:script|style|button)$/.test(node.tagName)) return '';
  const text = node.children.map(textIn).join('');
  return /^(?:p|li|div|br|h\d)$/.test(node.tagName) ? `\n${text}\n` : text;
}

function scriptsIn(node: HtmlNode): string[] {
  return childrenOf(node).flatMap((child) => {
    const isData = child.tagName === 'script' && /ld\+json/i.test(String(child.properties.type));
    return isData
      ? child.children.flatMap((text) => (text.type === 'text' ? text.value : []))
      : scriptsIn(child);
  });
}

/** An element that has `itemscope`, as the JSON-LD that would say the same. */
function readItem(scope: HtmlElement): Json {
  const item = new Map<string, unknown[]>([['@type', [scope.properties.itemType].flat()]]);
  function visit(element: HtmlElement): void {
    const { itemProp, itemScope, content, dateTime, src, href } = element.properties;
    for (const name of [itemProp ?? []].flat().map(String)) {
      const address = /image|url/i.test(name) ? (src ?? href) : undefined;
      const written = /ingredient/i.test(name) ? textIn(element).replace(/\s+/g, ' ') : textIn(element);
      item.set(name, [
        ...(item.get(name) ?? []),
        itemScope ? readItem(element) : (content ?? dateTime ?? address ?? written),
      ]);
    }
    if (!itemScope) childrenOf(element).forEach(visit);
  }
  childrenOf(scope).forEach(visit);
  const isSingle = (name: string, values: unknown[]): boolean => values.length === 1 || name === 'name';
  return Object.fromEntries(
    [...item].map(([name, values]) => [name, isSingle(name, values) ? values[0] : values]),
  );
}

function itemsIn(node: HtmlNode): Json[] {
  return childrenOf(node).flatMap((child) =>
    /\/Recipe$/.test(String(child.properties.itemType)) ? [readItem(child)] : itemsIn(child),
  );
}

/** What a page says for machines: its JSON-LD, the microdata that older sites have instead, and its own address. */
export function readPageData(html: string): { scripts: string[]; microdata: Json[]; url?: string } {
  const page = fromHtml(html);
  const inHead = childrenOf(page).flatMap(childrenOf).flatMap(childrenOf);
  const url = inHead.find(({ properties }) => String(properties.rel) === 'canonical')?.properties.href;
  return { scripts: scriptsIn(page), microdata: itemsIn(page), url: url ? String(url) : undefined };
}
