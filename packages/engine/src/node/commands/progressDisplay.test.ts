import { expect, it } from 'vitest';
import { createProgressDisplay } from './progressDisplay';

function outputOf(isTTY: boolean, total: number) {
  const written: string[] = [];
  const display = createProgressDisplay({ isTTY, write: (text) => written.push(text) });
  for (let done = 0; done <= total; done++) display.show({ stage: 'Cards', done, total });
  return written;
}

it('redraws one line in a terminal, and ends it when the stage is done', () => {
  expect(outputOf(true, 2)).toEqual([
    `\r\u001b[KCards  ${'░'.repeat(24)} 0 of 2`,
    `\r\u001b[KCards  ${'█'.repeat(12)}${'░'.repeat(12)} 1 of 2`,
    `\r\u001b[KCards  ${'█'.repeat(24)} 2 of 2\n`,
  ]);
});

it('gives a log a few plain lines, however many cards there are', () => {
  const tenths = Array.from({ length: 11 }, (_, tenth) => `Cards: ${tenth * 200} of 2000\n`);
  expect(outputOf(false, 2000)).toEqual(tenths);
});
