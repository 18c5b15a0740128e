import { groupBy, type Problem } from '@site/primitives/core';
import { nearestMatch } from '@site/primitives/node';
import { withoutNoteExtension } from '../core/paths';
import { slugify } from '../core/slug';
import type { LoreDocument, Spot } from '../core/tree';
import { blocksOf, linksIn } from '../core/walk';
import type { Wiki } from '../core/wiki';

interface Link {
  target: string;
  line: number;
}

function fullName({ document, entry }: Spot): string {
  // Less the folder that the world is in, which no link needs.
  const path = withoutNoteExtension(document.path).replace(/^(worlds\/)?[^/]+\//, '');
  return entry.depth === 1 ? path : `${path}#${entry.title}`;
}

const initialOf = (name: string): string => slugify(name).charAt(0);
const namesByInitial = new WeakMap<Wiki, Map<string, string[]>>();

function hintFor(target: string, wiki: Wiki): string {
  const name = withoutNoteExtension(target.replace(/^.*[#/]/, ''));
  // A name that is like no other is more likely unwritten than mistyped.
  const edits = Math.max(1, Math.min(name.length / 4, 3));
  const byInitial = namesByInitial.get(wiki) ?? groupBy(wiki.names, (other) => [initialOf(other)]);
  namesByInitial.set(wiki, byInitial);
  const alike = byInitial
    .get(initialOf(name))
    ?.filter(({ length }) => Math.abs(length - name.length) <= edits);
  const nearest = nearestMatch(name, alike ?? [], edits);
  return nearest ? ` Did you mean [[${nearest}]]?` : '';
}

/** The entry that a link leads to, with a warning if there is none or there are several. */
export function followLink(
  { target, line }: Link,
  wiki: Wiki,
  from?: LoreDocument,
): { spot?: Spot; problems: Problem[] } {
  const warning = (kind: string, message: string): Problem[] => [
    { line, message: `[[${target}]] ${message}`, severity: 'warning', kind },
  ];
  const found = wiki.resolve({ target }, from);
  if (found.kind === 'none') {
    const message = `matches no page, heading or alias.${hintFor(target, wiki)}`;
    return { problems: warning('link to nothing', message) };
  }
  if (found.kind !== 'entry') return { problems: [] };

  const { spot, missing, rivals } = found;
  if (missing) {
    const message = `leads to the top of ${spot.document.title}, which has no "${missing}".`;
    return { spot, problems: warning('link to a missing heading', message) };
  }
  if (rivals.length === 0) return { spot, problems: [] };
  const choices = [spot, ...rivals.slice(0, 2)].map((choice) => `[[${fullName(choice)}]]`).join(' or ');
  const message = `could mean ${choices}. It leads to the first until you write one of those.`;
  return { spot, problems: warning('link with several meanings', message) };
}

/** What is wrong with a document's wiki links, those in spoilers included. */
export function checkLinks(document: LoreDocument, wiki: Wiki): Problem[] {
  return linksIn(blocksOf(document)).flatMap((link) =>
    link.type === 'wikiLink' && !link.from ? followLink(link, wiki, document).problems : [],
  );
}
