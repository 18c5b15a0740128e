import type { Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import type { LoreDocument, Spot } from '../core/tree';
import { blocksOf, linksIn } from '../core/walk';
import type { Wiki } from '../core/wiki';

interface Link {
  target: string;
  line: number;
}

function fullName({ document, entry }: Spot): string {
  return entry.depth === 1 ? document.title : `${document.name}#${entry.title}`;
}

function hintFor(target: string, wiki: Wiki): string {
  const name = target.replace(/^.*#/, '');
  // A name that is like no other is more likely unwritten than mistyped.
  const nearest = nearestMatch(name, wiki.names, Math.max(2, name.length / 2));
  return nearest ? ` Did you mean [[${nearest}]]?` : '';
}

/** The entry that a link leads to, with an error if there is none and a warning if there are several. */
export function followLink(
  { target, line }: Link,
  wiki: Wiki,
  from?: LoreDocument,
): { spot?: Spot; problems: Problem[] } {
  const [spot, ...others] = wiki.find(target, from);
  if (!spot) {
    const hint = hintFor(target, wiki);
    return { problems: [{ line, message: `[[${target}]] matches no page, heading or alias.${hint}` }] };
  }
  if (others.length === 0) return { spot, problems: [] };
  const choices = [spot, ...others].map((choice) => `[[${fullName(choice)}]]`).join(' or ');
  const message = `[[${target}]] could mean ${choices}. It leads to the first until you write one of those.`;
  return { spot, problems: [{ line, message, severity: 'warning' }] };
}

/** What is wrong with a document's wiki links, those in spoilers included. */
export function checkLinks(document: LoreDocument, wiki: Wiki): Problem[] {
  return linksIn(blocksOf(document)).flatMap((link) =>
    link.type === 'wikiLink' ? followLink(link, wiki, document).problems : [],
  );
}
