version: 1
title: Beyond The Veil
subtitle: Character Sheet
accent: '#33304f'
rows:
  - panels:
      - across: 2
        fields:
          - name: Name
          - name: Player
          - name: Trade
          - name: Parlour
  - panels:
      - fields:
          - { name: Loss, hint: 'Whom did you lose?' }
          - { name: Anchor, hint: 'Who waits up for you?' }
  - panels:
      - title: Manners
        hint: Begin with 3, 2, 2 and 1. Roll that many dice.
        across: 4
        fields:
          - { name: Nerve, kind: number, hint: 'endure, defy, force' }
          - { name: Hand, kind: number, hint: 'climb, mend, sneak' }
          - { name: Wit, kind: number, hint: 'notice, recall, deduce' }
          - { name: Heart, kind: number, hint: 'comfort, persuade, sense' }
  - panels:
      - title: Chill
        hint: Each turns one warm die cold.
        fields:
          - { name: Chill, kind: ticks, count: 6, labels: { 6: Taken } }
      - title: Lessons
        fields:
          - { name: Lessons, kind: ticks, count: 6 }
  - panels:
      - title: Keepsakes
        hint: A small object, and the happy memory in it.
        fields:
          - { name: Keepsakes, count: 3, tick: Spent }
  - panels:
      - title: Hurts
        fields:
          - { name: Hurts, count: 3, labels: { 3: Down } }
      - title: Kit
        fields:
          - { name: Kit, count: 3 }
      - title: Traces
        fields:
          - { name: Traces, count: 3 }
  - panels:
      - title: Gifts
        fields:
          - { name: Gifts, count: 4 }
      - title: Notes
        fields:
          - { name: Notes, kind: box, count: 4 }
  - panels:
      - title: Tonight's Call
        fields:
          - { name: Candle, kind: ticks, count: 12 }
          - { name: Notice, kind: ticks, count: 4 }
          - name: Truths
            count: 3
            labels: { 1: 'What happened?', 2: 'What do they want?', 3: 'What are they afraid of?' }
        width: 3
      - title: Rolling
        width: 2
        text:
          - '**Roll** dice equal to a Manner, +1 for your Trade, +1 for an edge, −1 for a hindering Hurt. Swap one warm die for a cold die per Chill.'
          - '**Warm** dice hit on 5 or 6, **cold** dice on 4, 5 or 6. Any cold 1 marks one Notice.'
          - '**Need:** 1 tricky, 2 hard, 3 dreadful.'
          - '**One short:** fail, or succeed at a price.'
          - '**Two or more short:** fail and pay a price.'
          - '**Reach:** mark 1 Chill to reroll your misses as cold dice.'
