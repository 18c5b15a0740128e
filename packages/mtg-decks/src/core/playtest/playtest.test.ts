import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleCard } from '../../testing/sampleCards';
import { parseDecklist } from '../decklist/parseDecklist';
import { CARD_COUNTERS, deal, locate, TALLIES, ZONES } from './game';
import { play } from './play';
import { gameOf, restart, setupOf, undo, withMove } from './record';
import { findGame, listOf, readSavedGames, withGame } from './savedGames';
import { isLand, playing } from './sides';

const setupFor = (list, format) => setupOf(parseDecklist(list).entries, format);
const MODERN = setupFor('20 Shock\n20 Opt\n20 Island\n\nSideboard\n2 Negate\n\nMaybeboard\n1 Sol Ring');
const LED = 'Commander\n1 Krenko, Mob Boss\n\nDeck\n99 Mountain';
const [KEEP, MULLIGAN] = [{ kind: 'keep' }, { kind: 'mulligan', seed: 2 }];
const after = (setup, ...moves) => gameOf({ setup, seed: 1, moves });
const move = (id, to, more) => ({ kind: 'move', id, to, ...more });
const ids = (pieces) => pieces.map(({ id }) => id);

describe('the opening hand', () => {
  test('a London mulligan deals seven, and takes its price before anything else', () => {
    let game = after(MODERN, MULLIGAN, MULLIGAN, KEEP);
    expect(game).toMatchObject({ turn: 0, toBottom: 2 });
    expect(play(game, { kind: 'draw' })).toBe(game);
    expect(play(game, MULLIGAN)).toBe(game);

    const owed = ids(game.zones.hand).slice(0, 2);
    game = owed.map((id) => move(id, 'bottom')).reduce(play, game);
    expect([game.turn, game.zones.hand.length]).toEqual([1, 5]);
    expect(ids(game.zones.library).slice(-2)).toEqual(owed);
  });

  test('Commander’s first mulligan is free, and its second is not', () => {
    const game = after(setupFor(LED), MULLIGAN, KEEP);
    expect([game.turn, game.zones.hand.length, game.tallies.Life]).toEqual([1, 7, 40]);
    expect(after(setupFor(LED), MULLIGAN, MULLIGAN, KEEP).toBottom).toBe(1);
  });

  test.each([
    [LED, 'brawl', 25, 1],
    [LED, 'duel', 20, 0],
    ['100 Mountain', 'commander', 40, 1],
    ['60 Mountain', 'modern', 20, 0],
  ])('%j as %s starts with %i life and %i free mulligans', (list, format, life, freeMulligans) => {
    expect(setupFor(list, format)).toMatchObject({ life, freeMulligans });
  });

  test('every order is about as likely as any other', () => {
    const counts = {};
    const setup = setupFor('3 Opt');
    for (let seed = 0; seed < 6000; seed += 1) {
      const order = ids(deal(setup, seed).zones.hand).join('');
      counts[order] = (counts[order] ?? 0) + 1;
    }
    expect(Object.values(counts).map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });
});

describe('the table', () => {
  const start = after(setupFor(LED), KEEP);
  const [commander] = ids(start.zones.command);
  const from = (...moves) => moves.reduce(play, start);

  test('the next turn untaps and draws', () => {
    const game = from(move(commander, 'battlefield', { isTapped: true }), { kind: 'nextTurn' });
    expect([game.turn, game.zones.battlefield[0].isTapped]).toEqual([2, false]);
    expect(game.zones.hand.at(-1)).toBe(start.zones.library[0]);
  });

  test('a card that leaves forgets its state, but a commander remembers its casts', () => {
    const game = from(
      move(commander, 'battlefield', { side: 'back', isTapped: true }),
      { kind: 'counter', id: commander, counter: '+1/+1', by: 2 },
      move(commander, 'command'),
    );
    expect(game.zones.command).toEqual([{ ...start.zones.command[0], casts: 1 }]);
  });

  test('a token that leaves the battlefield is gone', () => {
    const made = from({ kind: 'token', card: { name: 'Goblin' } });
    expect(play(made, move(made.zones.battlefield[0].id, 'graveyard')).zones).toEqual(start.zones);
  });

  test('a card that is searched for and put on top stays there through the shuffle', () => {
    const before = ids(start.zones.library);
    const [top, ...rest] = ids(from(move(before.at(-1), 'library', { seed: 5 })).zones.library);
    expect(top).toBe(before.at(-1));
    expect(rest).not.toEqual(before.slice(0, -1));
  });

  test('a card is played as the face that is chosen', () => {
    const card = { name: 'Dawn // Dune', manaCost: '{W}', typeLine: 'Sorcery // Land' };
    expect([playing(1, card).to, playing(1, card, 'back').to]).toEqual(['graveyard', 'battlefield']);
    expect([isLand(card), isLand(card, 'back')]).toEqual([false, true]);
    expect(playing(1, sampleCard('Bonecrusher Giant')).to).toBe('battlefield');
    expect(playing(1, { name: 'Wren', typeLine: 'Legendary Planeswalker', stats: '4' }).loyalty).toBe(4);
  });
});

describe('any game', () => {
  const id = fc.nat(14);
  const seed = fc.nat();
  const by = fc.integer({ min: -5, max: 5 });
  const side = fc.constantFrom('front', 'back', 'down');
  const kind = (...kinds) => fc.constantFrom(...kinds);
  const anyMove = fc.oneof(
    fc.record({ kind: kind('keep', 'draw', 'nextTurn', 'untapAll') }),
    fc.record({ kind: kind('mulligan', 'shuffle'), seed }),
    fc.record({ kind: kind('tap', 'turnOver'), id, side }),
    fc.record({ kind: kind('counter'), id, counter: kind(...CARD_COUNTERS), by }),
    fc.record({ kind: kind('tally'), tally: kind(...TALLIES), by }),
    fc.constant({ kind: 'token', card: { name: 'Goblin' } }),
    {
      weight: 5,
      arbitrary: fc.record(
        { kind: kind('move'), id, to: kind(...ZONES, 'bottom'), side, seed },
        { requiredKeys: ['kind', 'id', 'to'] },
      ),
    },
  );
  const anyRecord = fc
    .tuple(fc.integer({ min: 1, max: 11 }), seed, fc.array(anyMove, { maxLength: 80, size: 'max' }))
    .map(([size, seed, moves]) => {
      const setup = setupFor(`Commander\n1 Krenko, Mob Boss\n\nDeck\n${size} Opt\n\nSideboard\n1 Negate`);
      return { size: size + 2, record: { setup, seed, moves: [] }, moves };
    });
  const always = (check) => fc.assert(fc.property(anyRecord, check), { seed: 18 });

  test('never loses or doubles a card', () => {
    always(({ size, record, moves }) => {
      let game = gameOf(record);
      for (const next of moves) {
        game = play(game, next);
        const pieces = Object.values(game.zones).flat();
        const cards = ids(pieces.filter(({ isToken }) => !isToken));
        expect(cards.sort((a, b) => a - b)).toEqual([...Array(size).keys()]);
        expect(new Set(ids(pieces)).size).toBe(pieces.length);
        expect(pieces.every(({ id, isToken }) => !isToken || locate(game, id).zone === 'battlefield')).toBe(
          true,
        );
        expect(game.toBottom).toBeLessThanOrEqual(game.zones.hand.length);
      }
    });
  });

  test('is undone step by step to its deal, after a reload and a new game', () => {
    always(({ record, moves }) => {
      const seen = [structuredClone(gameOf(record))];
      for (const next of moves) {
        const longer = withMove(record, next);
        if (longer !== record) seen.push(structuredClone(play(seen.at(-1), next)));
        record = longer;
      }
      const stored = JSON.stringify(withGame([], { title: '', list: '' }, restart(record, MODERN, 3)));
      [{ record }] = readSavedGames(JSON.parse(stored));
      for (const game of seen.reverse()) expect(gameOf((record = undo(record)))).toEqual(game);
      expect(undo(record)).toBeUndefined();
    });
  });
});

describe('saved games', () => {
  const deck = (title, list) => ({ title, list: listOf(setupFor(list)) });
  const LIST = '4 Shock\n4 Opt\n4 Negate\n8 Island';
  const record = { setup: setupFor(LIST), seed: 1, moves: [KEEP] };
  const saved = withGame([], deck('Tempo', LIST), record);

  test('belong to one deck', () => {
    expect(findGame(saved, deck('Tempo', '8 Island\n4 Negate\n4 Opt\n4 Shock'))).toBe(record);
    expect(findGame(saved, deck('Other', LIST))).toBeUndefined();
    expect(findGame(saved, deck('Tempo', '4 Shock\n20 Mountain'))).toBeUndefined();
  });

  test('go on when the list changes, unless nothing was played', () => {
    const changed = deck('Tempo', LIST.replace('Shock', 'Dismember'));
    expect(findGame(saved, changed)).toBe(record);
    expect(findGame(withGame(saved, changed, restart(record, MODERN, 1)), deck('Tempo', LIST))).toBe(record);
    expect(findGame(withGame([], deck('Tempo', LIST), undo(record)), changed)).toBeUndefined();
  });

  test('that are damaged are dropped, and the others kept', () => {
    const damaged = [
      { ...record, moves: [move(1, 'nowhere')] },
      { ...record, moves: [{ kind: 'token', card: null }] },
      { ...record, setup: setupFor('9999 Opt\n9999 Shock') },
      { ...record, previous: 7 },
    ].map((bad) => ({ ...saved[0], record: bad }));
    expect(readSavedGames([null, ...damaged, ...saved])).toEqual(saved);
  });
});
