import { expect, it } from 'vitest';
import * as core from './core';
import * as components from './index';
import * as node from './node';

it('keeps its public names', () => {
  expect(Object.keys(components).sort()).toEqual([
    'BookContents',
    'EntryFinder',
    'LoreArticle',
    'LoreIndex',
    'Timeline',
    'WorldMap',
  ]);
  expect(Object.keys(core).sort()).toEqual([
    'buildArticle',
    'buildTimeline',
    'createWiki',
    'linkMap',
    'loreSearchRecords',
    'picturesOf',
    'referTo',
    'summarise',
  ]);
  expect(Object.keys(node).sort()).toEqual([
    'TypesettingError',
    'anchorOf',
    'checkLinks',
    'countPages',
    'drawMap',
    'followLink',
    'pages',
    'parseBook',
    'parseDocument',
    'parseFinishedBook',
    'parseMap',
    'parseSheet',
    'parseWorld',
    'readFinishedVolume',
    'readLibrary',
    'readMap',
    'typesetBook',
    'typesetSheet',
    'typesetVolume',
    'worlds',
  ]);
});
