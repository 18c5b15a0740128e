import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSearchIndex, type SearchIndexData } from '@site/layout/core';
import type { SearchRecord } from '@site/primitives/core';
import { searchIndexPathOf } from '@site/engine/tools';
import type { Measurement } from '../measurement';
import { withBrowser, withNewVisitor, withSite } from '../support/browser';
import { buildSite } from '../support/buildSite';
import { measureKeystrokes } from '../support/keystrokes';
import { MARKS } from './tenfoldContent';

const QUERIES = [
  'sol ring',
  'lentil curry',
  'aubergeen',
  'the giants',
  'lamplighter',
  'saving throw',
  'jetison',
  'creature',
];

/** Each copy respells the long words, so that the vocabulary grows too. */
function tenfold(records: SearchRecord[]): SearchRecord[] {
  const respell = (text: string, mark: string): string => text.replace(/\p{L}{9,}/gu, `$&${mark}`);
  const copies = MARKS.flatMap((mark) =>
    records.map((record) => ({
      ...record,
      title: respell(record.title, mark),
      text: respell(record.text ?? '', mark),
    })),
  );
  return [...records, ...copies];
}

export function benchmarkSearch(): Promise<Measurement[]> {
  const { folder } = buildSite('starter');
  const [codeVersion = ''] = readdirSync(join(folder, 'data'));
  const indexPath = searchIndexPathOf(codeVersion);
  const records = tenfold(
    (JSON.parse(readFileSync(join(folder, indexPath), 'utf8')) as SearchIndexData).records,
  );

  return withSite(folder, (urlOf) =>
    withBrowser((browser) =>
      withNewVisitor(browser, {}, async (page) => {
        await page.route(urlOf(indexPath), (route) => route.fulfill({ json: buildSearchIndex(records) }));
        await page.goto(urlOf('/'), { waitUntil: 'networkidle' });
        await page.keyboard.press('/');
        await page.getByRole('combobox').fill('soup');
        await page.getByRole('option').first().waitFor();
        return [
          await measureKeystrokes(`A keystroke in search, over ${records.length} records`, page, QUERIES),
        ];
      }),
    ),
  );
}
