import type { Atlas } from '../core/atlas';
import type { Era, LoreDocument } from '../core/tree';
import { createWiki } from '../core/wiki';
import { parseDocument } from '../node/markdown/parseDocument';

export const ERAS: Era[] = [
  { code: 'BF', name: 'Before the Flood', countsDown: true },
  { code: 'AF', name: 'After the Flood' },
];

/** Parses Markdown, by file name, as pages in `lore/`. */
export function documentsOf(files: Record<string, string>): LoreDocument[] {
  return Object.entries(files).map(
    ([name, markdown]) => parseDocument(markdown, { path: `lore/${name}.md`, eras: ERAS }).value,
  );
}

export function atlasOf(files: Record<string, string>): Atlas {
  return {
    wiki: createWiki(documentsOf(files)),
    pageHref: ({ name }) => `/site/${name}`,
    siteHref: (path) => `/site${path}`,
    pictures: new Map(),
    mapHrefs: new Map(),
    bookPages: new Map(),
  };
}

/** Every kind of block and inline, with text that means something to HTML or to Typst. */
export const EVERYTHING = `---
title: 'The #1 "Marsh" $ <b>'
description: It's wet.
---
Plain *slanted* **bold** ~~struck~~ \`#code()\` and #panic("no") $x$ @ref // not a comment \\\\ <label>.
A [web link](https://example.org/a?b=1), a [site link](/Recipes) and [[Eels|a wiki link]].<br>Next line.

## Eels

![An eel](eel.svg)

- **Also called:** Wrigglers
- **Length:** An ell

**12 AF:** The eels arrive.

3. Third
4. Fourth
   - Nested
   -

- [x] Done

| d4 | Catch | |
| -: | :-: | - |
| 1 | [[Eels|an eel]] |

| Empty |
| - |

![A larger eel](eel.svg "A caption")

> Quoted.

> [!note]
> Noted.

> [!read] Aloud
> The water stirs.

> [!statblock] Eel
> - **Armour:** 12
>
> | STR | DEX |
> | - | - |
> | 3 | 18 |
>
> ---

> [!spoiler] Hushed title
> ## Hushed heading
> The eels are the zugzwang kings.

> [!warning|right] Mind the [[Eels]]
> ==Marked==, <u>lined</u>, <kbd>keyed</kbd>, H<sub>2</sub>O, #wet and ![[eel.svg]] noted.^[At the *foot*.] ^mind

> [!faq]- Folded
> $$\\sum_{i=1}^n \\frac{\\sqrt{i}}{2} = \\begin{vmatrix}a & b\\end{vmatrix}$$

<center>Centred</center>

![[Eels]]

#### Elvers

##### Very deep

    indented code

---
`;
