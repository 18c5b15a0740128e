version: 1
title: Modern Decks
decks:
  - key: Goblins
    name: Eight-Whack Goblins
    preview: Goblin Bushwhacker
    description: Empty your hand by turn three, kick a Bushwhacker and finish with a Grenade.
  - key: Titan's Nest
    name: Titans' Nest Control
    preview: Titans' Nest
    description: Trade cheap answers, then spend the graveyard as mana on huge spells.
