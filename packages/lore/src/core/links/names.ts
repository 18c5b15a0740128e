import { groupBy } from '@site/primitives/core';
import { plainText } from '../plainText';
import { slugify } from '../slug';
import type { LoreDocument, Spot } from '../tree';
import { publicBlocks, spotsOf } from '../walk';

export function namesOf({ document, entry }: Spot): string[] {
  const pageNames = entry.depth === 1 ? [document.label, document.name] : [];
  return [entry.title, ...entry.aliases, ...pageNames];
}

/** What is found by name in one document. */
export interface Outline {
  /** The first entry of each name. A heading outranks another entry's alias. */
  byName: Map<string, Spot>;
  /** The entry at the end of `#Quay#Crane`. A heading that starts no entry gives the one that holds it. */
  follow: (headings: string[]) => Spot | undefined;
}

function subheadingsOf({ entry }: Spot): string[] {
  return publicBlocks(entry.blocks).flatMap((block) =>
    block.type === 'subheading' ? [slugify(plainText(block.children))] : [],
  );
}

export function outlineOf(document: LoreDocument): Outline {
  const spots = spotsOf(document);
  const byHeading = groupBy(spots.slice(1), ({ entry }) => [entry.id, slugify(entry.title)]);
  const byAlias = groupBy(spots, (spot) => namesOf(spot).map(slugify));
  const bySubheading = groupBy(spots, subheadingsOf);

  const byName = new Map<string, Spot>();
  for (const [name, [first]] of [...byAlias, ...byHeading]) if (first) byName.set(name, first);

  function follow(headings: string[]): Spot | undefined {
    let reached = spots[0];
    for (const [index, heading] of headings.entries()) {
      const slug = slugify(heading);
      const start = reached ? spots.indexOf(reached) : Infinity;
      const [named = [], ...others] = [byHeading, byAlias, bySubheading].map(
        (names) => names.get(slug) ?? [],
      );
      const later = named.filter((spot) => spots.indexOf(spot) > start);
      const isTitle = index < headings.length - 1 && byAlias.get(slug)?.[0] === reached;
      if (isTitle) continue;
      reached =
        later.find(({ entry }) => entry.title.toLowerCase() === heading.trim().toLowerCase()) ??
        later[0] ??
        others.flat().find((spot) => spots.indexOf(spot) >= start);
    }
    return reached;
  }

  return { byName, follow };
}
