import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { lookUpAhead } from './lookUpAhead';

const card = (name) => ({ name, manaCost: '', typeLine: 'Instant', image: `/${name}.jpg` });
const requests = [{ name: 'Opt' }, { name: 'Shock' }];
const pictures = [];

beforeEach(() => {
  pictures.length = 0;
  vi.stubGlobal('Image', function () {
    pictures.push(this);
  });
});

afterEach(() => vi.unstubAllGlobals());

test('fetches the first picture as soon as its card is known, before the rest are', async () => {
  const source = vi.fn(([first], { onAnswer }) => {
    onAnswer(first, card(first.name));
    return new Promise(() => undefined);
  });
  lookUpAhead([...requests, { name: 'Negate' }], { source, cards: [card('Shock')] });
  await vi.waitFor(() => expect(pictures).toMatchObject([{ src: '/Opt.jpg' }]));
  expect(source.mock.calls[0][0].map(({ name }) => name)).toEqual(['Opt', 'Negate']);
});

test('fetches a supplied first picture at once', () => {
  lookUpAhead(requests, { source: vi.fn(), cards: [card('Shock'), card('Opt')] });
  expect(pictures).toMatchObject([{ src: '/Opt.jpg' }]);
});
