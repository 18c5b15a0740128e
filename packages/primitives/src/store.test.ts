import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createStore, keepStoresUnder } from './store';

let stored;
const open = (options) =>
  createStore({
    ...options,
    key: 'jars',
    version: 2,
    initial: [],
    read: (data, version) =>
      version === 1 ? String(data).split(',') : Array.isArray(data) ? data : undefined,
  });

beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => stored.get(key) ?? null,
    setItem: (key, text) => stored.set(key, text),
  });
});
afterEach(() => vi.unstubAllGlobals());

describe('createStore', () => {
  it('keeps a value for the next visit', () => {
    expect(open().set(['cumin'])).toBe(true);
    expect(open().get()).toEqual(['cumin']);
  });

  it('migrates an earlier version', () => {
    stored.set('jars', '{"version":1,"data":"cumin,sumac"}');
    expect(open().get()).toEqual(['cumin', 'sumac']);
  });

  it('never overwrites what a later release stored', () => {
    const later = '{"version":3,"data":{"shelves":[]}}';
    stored.set('jars', later);
    const store = open();
    expect(store.set(['cumin'])).toBe(false);
    expect([store.get(), stored.get('jars')]).toEqual([['cumin'], later]);
  });

  it.each(['{oops', 'null', '7', '{"version":2,"data":7}'])('starts afresh from %s', (rubbish) => {
    stored.set('jars', rubbish);
    expect(open().get()).toEqual([]);
  });

  it('works in memory when storage is blocked', () => {
    vi.stubGlobal('localStorage', undefined);
    const store = open();
    expect(store.set(['cumin'])).toBe(false);
    expect(store.get()).toEqual(['cumin']);
  });

  it('catches up when Back restores the page, unless it holds what could not be saved', () => {
    const tab = new EventTarget();
    vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
    const restore = () => tab.dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
    const store = open();
    store.set(['cumin']);
    open().set(['mace']);
    restore();
    expect(store.get()).toEqual(['mace']);

    vi.stubGlobal('localStorage', undefined);
    store.set(['sumac']);
    restore();
    expect(store.get()).toEqual(['sumac']);
  });

  it('hears a change made in another tab', () => {
    const tab = new EventTarget();
    vi.stubGlobal('addEventListener', tab.addEventListener.bind(tab));
    const store = open();
    const heard = [];
    store.get();
    store.subscribe(() => heard.push(store.get()));
    stored.set('jars', '{"version":2,"data":["mace"]}');
    tab.dispatchEvent(Object.assign(new Event('storage'), { key: 'jars' }));
    expect(heard).toEqual([['mace']]);
  });
});

describe('two sites on one host', () => {
  afterEach(() => keepStoresUnder(''));
  function on(subPath, options) {
    keepStoresUnder(subPath);
    return open(options);
  }

  it('keep their values apart', () => {
    on('/').set(['cumin']);
    on('/club/').set(['mace']);
    expect([on('/').get(), on('/club/').get(), on('/new/').get()]).toEqual([['cumin'], ['mace'], []]);
  });

  it('each start from what they once shared', () => {
    stored.set('jars', '{"version":1,"data":"cumin,sumac"}');
    expect(on('/home/').get()).toEqual(['cumin', 'sumac']);
    on('/home/').set([]);
    expect([on('/home/').get(), on('/club/').get()]).toEqual([[], ['cumin', 'sumac']]);
  });

  it('hold one copy of a shared value', () => {
    on('/home/', { isShared: true }).set(['cumin']);
    expect([...stored.keys()]).toEqual(['jars']);
  });
});
