import { beforeEach, expect, test, vi } from 'vitest';

const STORE = 'pdf-viewer:forms';
let storage: Map<string, string>;
let tabs: ((event: { key: string }) => void)[];

beforeEach(() => {
  storage = new Map();
  tabs = [];
  vi.useFakeTimers();
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => storage.get(key) ?? null,
    setItem(key: string, value: string) {
      storage.set(key, value);
      queueMicrotask(() => tabs.forEach((hear) => hear({ key })));
    },
  });
  vi.stubGlobal('addEventListener', (type: string, hear: never) => type === 'storage' && tabs.push(hear));
  return () => void vi.unstubAllGlobals().useRealTimers();
});

/** A tab has its own copy of every module, and shares only the storage. */
async function openTab(visit?: string, key = 'sheet.pdf') {
  vi.resetModules();
  const { Roster, nameOf } = await import('./Roster');
  const roster = new Roster(key, () => visit);
  roster.watch(new AbortController().signal);
  return Object.assign(roster, { names: () => roster.get().characters.map(nameOf) });
}

const settle = () => vi.runAllTimersAsync();

test('the answers that version 1 kept become each form’s first character, and outlast a second', async () => {
  const answers = { Name: [null, 'Wren'], Soaked: [null, true], Calling: [['Ferryman']] };
  storage.set(
    STORE,
    JSON.stringify({ version: 1, data: { 'sheet.pdf': answers, 'boat.pdf': { Oars: ['2'] } } }),
  );
  (await openTab()).add();

  const later = await openTab();
  expect(later.names()).toEqual(['Wren', 'Character 2']);
  expect(later.get().characters[0]!.answers).toEqual(answers);
  expect((await openTab(undefined, 'boat.pdf')).get().current.answers).toEqual({ Oars: ['2'] });
});

test('a given name wins over the sheet’s, until it is emptied', async () => {
  const tab = await openTab();
  tab.record({ 'Player Name': ['Sam'], CharacterName: ['Wren'] });
  tab.rename(tab.get().current.id, ' Old Wren ');
  expect(tab.names()).toEqual(['Old Wren']);
  tab.rename(tab.get().current.id, ' ');
  expect(tab.names()).toEqual(['Wren']);
});

test('deleting the one on show opens another, or a blank sheet', async () => {
  const tab = await openTab();
  tab.record({ Name: ['Wren'] });
  tab.add();
  tab.remove(tab.get().current.id);
  expect(tab.get().current.answers).toEqual({ Name: ['Wren'] });
  tab.remove(tab.get().current.id);
  expect((await openTab()).get().characters).toEqual([{ id: expect.any(String), answers: {} }]);
});

test('two tabs keep to their own characters, over a reload too', async () => {
  const [one, two] = [await openTab('one'), await openTab('two')];
  one.record({ Name: ['Wren'] });
  await settle();
  two.add();
  two.record({ Name: ['Ash'] });
  await settle();
  one.record({ Kit: ['Rope'] });
  await settle();
  expect((await openTab('two')).get().current.answers).toEqual({ Name: ['Ash'] });
  expect((await openTab('one')).get().current.answers).toEqual({ Name: ['Wren'], Kit: ['Rope'] });
});

test('a character deleted in one tab is not lost from under the hands of another', async () => {
  const one = await openTab();
  one.record({ Name: ['Wren'] });
  const two = await openTab();
  one.add();
  one.remove(two.get().current.id);
  await settle();
  expect(one.names()).toEqual(['Character 1']);
  two.record({ Kit: ['Rope'] });
  await settle();
  expect(one.get().characters.map(({ answers }) => answers)).toEqual([{}, { Name: ['Wren'], Kit: ['Rope'] }]);
});
