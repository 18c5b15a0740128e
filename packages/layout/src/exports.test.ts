import { expect, it } from 'vitest';
import * as core from './core';
import * as components from './index';
import * as node from './node';

it('exports exactly its public names', () => {
  expect(Object.keys(components).sort()).toEqual([
    'ErrorBoundary',
    'ErrorScreen',
    'Home',
    'NotFound',
    'SearchButton',
    'SearchDialog',
    'Shell',
    'Sidebar',
  ]);
  expect(Object.keys(core).sort()).toEqual(['buildSearchIndex', 'openSearchIndex']);
  expect(Object.keys(node).sort()).toEqual(['parseSettings', 'resolveLinks', 'resolveTheme']);
});
