import { expect, test } from 'vitest';
import { parseDecklist } from './parseDecklist';

const summary = (text) =>
  parseDecklist(text).entries.map(({ quantity, name, board }) => `${board} ${quantity} ${name}`);

const KRENKO = 'commander 1 Krenko, Mob Boss';

test.each([
  [
    'Arena',
    'About\nName Tiny Fires\n\nCompanion\n1 Lurrus (IKO) 226\n\nDeck\n4 Shock (M21) 159\n\nSideboard\n1 Lurrus (IKO) 226',
    ['sideboard 1 Lurrus', 'main 4 Shock'],
  ],
  ['older Arena', '4 Shock (M19) 156\n\n\n2 Negate (RIX) 0\n\n', ['main 4 Shock', 'sideboard 2 Negate']],
  [
    'Arena in Spanish',
    'Mazo\n4 Bosque (M21) 272\n\nBanquillo\n1 Negar',
    ['main 4 Bosque', 'sideboard 1 Negar'],
  ],
  ['Arena in Japanese', 'デッキ\n4 森 (M21) 272\n\nサイドボード\n1 否認', ['main 4 森', 'sideboard 1 否認']],
  [
    'MTGO text',
    '4 Shock\n2 Fire/Ice\nSideboard\n2 Negate',
    ['main 4 Shock', 'main 2 Fire/Ice', 'sideboard 2 Negate'],
  ],
  [
    'MTGO .dek',
    `<?xml version="1.0"?><Deck><!-- <Cards Quantity="1" Name="Opt"/> -->
     <Cards Name="Kongming, &quot;Sleeping Dragon&quot;" Quantity="4" Sideboard="false"/>
     <Cards Quantity='2' Sideboard="true" Name="Lim-D&#251;l&apos;s Vault" Annotation="0"/>
     <Cards Quantity="1" Sideboard="true" Name="Krenko, Mob Boss" Annotation="16777728"/></Deck>`,
    ['main 4 Kongming, "Sleeping Dragon"', "sideboard 2 Lim-Dûl's Vault", KRENKO],
  ],
  [
    'Moxfield',
    '1 Sol Ring (C21) 263 *F* #Fast Mana #!Ramp\n1 Opt *E*\n\nSIDEBOARD:\n1 Negate (PLST) ZNR-180',
    ['main 1 Sol Ring', 'main 1 Opt', 'sideboard 1 Negate'],
  ],
  [
    'ManaBox',
    '// COMMANDER\n1 Krenko, Mob Boss (DDT) 52\n\n30 Mountain\n\n// MAYBEBOARD\n1 Shock',
    [KRENKO, 'main 30 Mountain', 'maybeboard 1 Shock'],
  ],
  [
    'Archidekt',
    '1x Krenko, Mob Boss (ddt) 52 *F* [Commander{top}] ^Have,#37d67a^\n1x Opt () [Creature,Sideboard]\n1x Shock [Maybeboard{noDeck}{noPrice},Sideboard]\n3x Goblin [Things to bring along{noDeck}]',
    [KRENKO, 'main 1 Opt', 'maybeboard 1 Shock'],
  ],
  ['a printing in brackets', '1 Shock [M21:159] [foil]\n1 Opt [foil]', ['main 1 Shock', 'main 1 Opt']],
  [
    'Archidekt with headings',
    'Burn\n1x Shock\n\nMaybeboard\n1x Opt\n\nMana Rocks\n1x Sol Ring',
    ['main 1 Shock', 'maybeboard 1 Opt', 'main 1 Sol Ring'],
  ],
  [
    'TappedOut',
    '1x Krenko, Mob Boss *CMDR*\n\nLand (30)\n30x Mountain\n\nInstant (1)\n1x Shock #Burn',
    [KRENKO, 'main 30 Mountain', 'main 1 Shock'],
  ],
  [
    'Deckstats',
    '//NAME: Goblins from deckstats.net\n\n//Main\n1 [DDT] Krenko, Mob Boss # !Commander\n\n//burn\n1 [M21#159] Shock\n// 1 Aetherize\n\n//Sideboard\nSB: 1 Smelt',
    [KRENKO, 'main 1 Shock', 'sideboard 1 Smelt'],
  ],
  [
    'Deckstats text',
    'Main\n1 Krenko, Mob Boss #!Commander\n\nburn\n1 Shock\n\nempty one\n\nSideboard\n1 Smelt',
    [KRENKO, 'main 1 Shock', 'sideboard 1 Smelt'],
  ],
  ['MTGGoldfish', '4 Shock <borderless> [M21] (F)\n\n2 Negate [RIX]', ['main 4 Shock', 'sideboard 2 Negate']],
  [
    'MWS',
    '// NAME : Burn\n// Commander (1)\n    1 [DDT] Krenko, Mob Boss\n// Lands\n    4 [UNH] Mountain (2)\nSB:  2 [] Negate',
    [KRENKO, 'main 4 Mountain', 'sideboard 2 Negate'],
  ],
  [
    'Forge',
    '[metadata]\nName=Goblins\nDescription=4 of a kind\n[Commander]\n1 Krenko, Mob Boss+|DDT|1\n[Main]\n30 Mountain|M21|[269]\n[Avatar]\n[Planes]\n1 Naya|HOP\n[Sideboard]\n1 Smelt+',
    [KRENKO, 'main 30 Mountain', 'sideboard 1 Smelt'],
  ],
  [
    'XMage',
    'NAME:Goblins\n99 [M10:242] Mountain\nSB: 1 [DDT:52] Krenko, Mob Boss\nLAYOUT MAIN:(1,1)(NONE,false,50)|([M10:242])',
    ['main 99 Mountain', KRENKO],
  ],
  [
    'Cockatrice',
    '<cockatrice_deck version="1"><zone name="main"><card number="4" name="Shock"/></zone><zone name="side"><card name="Smelt" number="2"/></zone><zone name="tokens"><card number="1" name="Goblin"/></zone></cockatrice_deck>',
    ['main 4 Shock', 'sideboard 2 Smelt'],
  ],
  [
    'CSV',
    '"Count","Tradelist Count","Name"\n1,0,"Kongming, ""Sleeping Dragon"""\n\n2,0,Opt',
    ['main 1 Kongming, "Sleeping Dragon"', 'main 2 Opt'],
  ],
  [
    'TappedOut CSV',
    'Board,Qty,Name,Commander\nmain,1,"Krenko, Mob Boss",True\nside,2,Smelt,False\nmaybe,1,Opt,',
    [KRENKO, 'sideboard 2 Smelt', 'maybeboard 1 Opt'],
  ],
  [
    'MTGO CSV',
    'Card Name,Quantity,Set,Collector #,Sideboarded\nShock,4,M21,159/274,No\nSmelt,2,M19,158/280,Yes',
    ['main 4 Shock', 'sideboard 2 Smelt'],
  ],
  ['a spreadsheet', 'My deck;\n;\nQty;Card\n1;Krenko, Mob Boss', ['main 1 Krenko, Mob Boss']],
  [
    'a typed list',
    'COMMANDER: 1 Krenko, Mob Boss\nMAINBOARD:\nShock x4\n- 2 x Opt\n3\tSmelt\nSol Ring\n\n== Sideboard (1) ==\n1 Negate',
    [KRENKO, 'main 4 Shock', 'main 2 Opt', 'main 3 Smelt', 'main 1 Sol Ring', 'sideboard 1 Negate'],
  ],
  [
    'Deckstats with a category called Maybe',
    '//NAME: Goblins from deckstats.net\n1 Krenko, Mob Boss #shiny !Commander\n\n//Maybe\n1 Opt\n\n//Maybeboard\n1 Shock',
    [KRENKO, 'main 1 Opt', 'maybeboard 1 Shock'],
  ],
  [
    'Moxfield with stickers',
    '99 Mountain\n\nSTICKERS:\n1 Sheet\n\n1 Krenko, Mob Boss',
    ['main 99 Mountain', KRENKO],
  ],
  [
    'headings and totals that start with a count',
    '6 Maindeck\n2 INSTANTS and SORC.\n2 Opt\nCreatures/Planeswalkers\n4 Ornithopter\n6 total\nTotal cards: 6',
    ['main 2 Opt', 'main 4 Ornithopter'],
  ],
  [
    'boards under other spellings',
    'Commander(s)\n1 Krenko, Mob Boss\n//deck-1\n4 Opt\n// Sideboard cards\n1 Smelt',
    [KRENKO, 'main 4 Opt', 'sideboard 1 Smelt'],
  ],
  [
    'Markdown',
    '```\n- 1 [[Krenko, Mob Boss]] (Commander)\n* 4x [Opt](https://example.com/opt)\n```',
    [KRENKO, 'main 4 Opt'],
  ],
  [
    'CSV with no header',
    '1,Krenko, Mob Boss,ddt\n"2","Jace, Cunning Castaway","xln"\n3;Opt\nShock,4',
    ['main 1 Krenko, Mob Boss', 'main 2 Jace, Cunning Castaway', 'main 3 Opt', 'main 4 Shock'],
  ],
  [
    'CSV in sections',
    'Qty,Card\n2,Jace, Cunning Castaway\n2,Total\n,Sideboard\nQty,Card\n1,Smelt',
    ['main 2 Jace, Cunning Castaway', 'sideboard 1 Smelt'],
  ],
  [
    'CSV with no quantities',
    'Name,Simple Name,Maybeboard\nOpt (Showcase),Opt,false\nShock,Shock,true',
    ['main 1 Opt', 'maybeboard 1 Shock'],
  ],
  ['names alone', 'sol ring\nShock\nShock', ['main 1 sol ring', 'main 2 Shock']],
])('reads %s', (_dialect, text, expected) => {
  expect(summary(text)).toEqual(expected);
  expect(parseDecklist(text).problems).toEqual([]);
});

test.each([
  [
    '1 Sol Ring (C21) 263 *F* #Fast Mana #!Ramp',
    { set: 'c21', collectorNumber: '263', category: 'Fast Mana' },
  ],
  [
    '1x Opt (pxln) 65p [Draw,Cheap] ^Have,#37d67a^',
    { set: 'pxln', collectorNumber: '65p', category: 'Draw' },
  ],
  ['1 Opt (WAR) 1★', { set: 'war', collectorNumber: '1★' }],
  ['1 Opt [MB1]', { set: 'mb1' }],
  ['1 Opt |XLN', { name: 'Opt', set: 'xln' }],
  ['1 Opt (DAR) 60', { set: 'dom', collectorNumber: '60' }],
  ['1 [XLN:65] Opt', { set: 'xln', collectorNumber: '65' }],
  ['1 Shock|PLST|M21-159', { set: 'plst', collectorNumber: 'M21-159' }],
  ['1 Shock+|PLST|[M21-159]', { set: 'plst', collectorNumber: 'M21-159' }],
  ['1 Opt | XLN | 65', { name: 'Opt', set: 'xln', collectorNumber: '65' }],
  ['1 Opt [XLN:65]', { set: 'xln', collectorNumber: '65' }],
  ['1 Opt [xln:65]', { set: 'xln', collectorNumber: '65' }],
  ['1 Opt [XLN#65★]', { set: 'xln', collectorNumber: '65★' }],
  ['1 Opt (XLN 65)', { set: 'xln', collectorNumber: '65' }],
  ['1 Opt [PLST:XLN-65] [Draw]', { set: 'plst', collectorNumber: 'XLN-65', category: 'Draw' }],
  ['1 Opt [PLST] XLN-65', { set: 'plst', collectorNumber: 'XLN-65' }],
  ['1 Opt [Turn 1]', { category: 'Turn 1' }],
  ['1 Opt|XLN|[65]', { set: 'xln', collectorNumber: '65' }],
  ['//cantrips (4)\n1 Opt [XLN]', { set: 'xln', category: 'cantrips' }],
  ['Card,Set,Collector #\nOpt,XLN,065/279', { set: 'xln', collectorNumber: '65' }],
])('keeps the printing and category of %j', (text, expected) => {
  expect(parseDecklist(text).entries).toMatchObject([expected]);
});

test.each([
  'About\nName Tiny Fires\n\nDeck\n1 Opt',
  '//NAME: Tiny Fires from deckstats.net\n1 Opt',
  '[metadata]\nName=Tiny Fires\n[Main]\n1 Opt',
  'Tiny Fires\n\n1 Opt',
  '<cockatrice_deck><deckname>Tiny Fires</deckname></cockatrice_deck>',
])('finds the title in %j', (text) => expect(parseDecklist(text).title).toBe('Tiny Fires'));

test.each(['1 Opt|XLN|2', '9 Island|ZEN|12'])("Forge's art index in %s is no collector number", (line) => {
  expect(parseDecklist(line).entries[0]).not.toHaveProperty('collectorNumber');
});

test.each(['1 Opt [XLN:65]', '1 Opt [plst#XLN-65]', '1 Opt [XLN 65]'])('%s has no category', (line) => {
  expect(parseDecklist(line).entries[0]).not.toHaveProperty('category');
});
