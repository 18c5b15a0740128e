import type { Page } from '@playwright/test';

/** Each section's title, with the number of entries in it. The list of backlinks is no section. */
export async function outline(page: Page) {
  const headings = page.locator('main :is(h2, h3)').filter({ hasNotText: /^Linked from$/ });
  const sections: [string, number][] = [];
  for (const [tag, text] of await headings.evaluateAll((all) => all.map((h) => [h.tagName, h.textContent]))) {
    if (tag === 'H2') sections.push([text!, 0]);
    else sections.at(-1)![1]++;
  }
  return Object.fromEntries(sections);
}
