import { decodeText } from '@site/primitives/core';
import { findJsonRecipes, parseJson, type FoundRecipe } from '../formats/findJsonRecipes';
import { pick } from '../formats/jsonValues';
import { LIMITS, tooLarge } from './limits';
import { readPageData } from './pageData';
import { notImportable, type Opened } from './sources';

function recipesInPage(html: string): FoundRecipe[] {
  if (html.length > LIMITS.page) throw tooLarge(LIMITS.page);
  let isDamaged = false;
  const { scripts, microdata, url } = readPageData(html);
  const data = scripts.flatMap((script) => {
    try {
      return parseJson(script);
    } catch {
      isDamaged ||= /recipe/i.test(script);
      return [];
    }
  });
  const found = [data, microdata].map(findJsonRecipes).find(({ length }) => length > 0);
  if (found) return found.map((each) => ({ ...each, data: { url, ...each.data } }));
  throw new Error(
    `The page ${isDamaged ? 'has recipe data that is not valid JSON' : 'has no recipe data (JSON-LD or microdata)'}. Copy its text into a Markdown file instead.`,
  );
}

/** The recipes in a web page or in JSON. Throws if there are none. */
export function findRecipes(name: string, { bytes, web }: Opened): FoundRecipe[] {
  const isUnusual = web?.charset && !/^(?:utf|iso-8859-1$|windows-1252)/i.test(web.charset);
  const text = isUnusual ? new TextDecoder(web.charset).decode(bytes) : decodeText(bytes);
  if (!/^\s*[[{]/.test(text)) {
    if (/<(?:!doctype|html|head|body|script)\b/i.test(text) && !/\.md$/i.test(name))
      return recipesInPage(text);
    throw text.trim() ? notImportable(name) : new Error('It is empty.');
  }
  const data = parseJson(text);
  if (pick(data, 'alembicversion'))
    throw new Error(
      "It is a backup of Mealie's whole database. Export the recipes instead, from Manage Data.",
    );
  const found = findJsonRecipes(data);
  if (found.length === 0) throw new Error('It holds no recipe.');
  return found;
}
