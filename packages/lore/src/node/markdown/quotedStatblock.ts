import { labelledFacts } from '../../core/book/labelledFacts';
import { plainText } from '../../core/plainText';
import type { Block, CalloutNode, Fact } from '../../core/tree';

/** `**Speed** 30 ft.` */
function readBareFact([block, ...others]: Block[]): Fact[] {
  const [label, second = '', ...rest] =
    block?.type === 'paragraph' && others.length === 0 ? block.children : [];
  if (typeof label !== 'object' || label.type !== 'strong') return [];
  const value = [typeof second === 'string' ? second.replace(/^[\s:]+/, '') : second, ...rest];
  return [{ label: plainText(label.children).trim().replace(/:$/, ''), value }];
}

/** The Homebrewery and GM Binder write a creature as a quotation under its name, with rules between its parts. */
export function readQuotedStatblock([name, ...rest]: Block[]): CalloutNode | undefined {
  if (name?.type !== 'subheading' || name.children.some((inline) => typeof inline !== 'string'))
    return undefined;
  if (!labelledFacts(rest).some(([label]) => /^hit points$/i.test(label))) return undefined;
  const blocks = rest.flatMap((block): Block[] => {
    if (block.type === 'rule') return [];
    if (block.type !== 'list' || block.anchor) return [block];
    const facts = block.items.flatMap(readBareFact);
    return [facts.length === block.items.length ? { type: 'facts', facts } : block];
  });
  return { type: 'callout', kind: 'statblock', title: plainText(name.children), blocks };
}
