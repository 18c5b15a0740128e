import type { RootContent } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import temml from 'temml';
import type { MathsElement } from '../../core/tree';

const ATTRIBUTES =
  /^(mathvariant|stretchy|fence|form|separator|accent|linethickness|[lr]space|width|displaystyle|movablelimits)$/;

function elementsOf(nodes: RootContent[]): MathsElement['children'] {
  return nodes.flatMap((node): MathsElement['children'] => {
    if (node.type !== 'element') return node.type === 'text' ? [node.value] : [];
    const attributes = Object.entries(node.properties)
      .filter(([name]) => ATTRIBUTES.test(name))
      .map(([name, value]) => [name, String(value)]);
    const name = /^m(?!ath$|eta$)[a-z]+$/.test(node.tagName) ? node.tagName : 'mrow';
    return [{ name, attributes: Object.fromEntries(attributes), children: elementsOf(node.children) }];
  });
}

/** TeX as MathML, which browsers draw by themselves and a book draws with Typst's maths. Nothing, if it is wrong. */
export function readMaths(tex: string, displayMode: boolean): MathsElement['children'] | undefined {
  try {
    const [math] = fromHtml(temml.renderToString(tex, { displayMode, throwOnError: true }), {
      fragment: true,
    }).children;
    return math?.type === 'element' ? elementsOf(math.children) : undefined;
  } catch {
    return undefined;
  }
}
