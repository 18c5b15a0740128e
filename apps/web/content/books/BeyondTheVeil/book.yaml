version: 1
title: Beyond The Veil
subtitle: A game of calling on the dead, by the light of one candle
cover: cover.svg
accent: '#33304f'
chapters:
  - introduction.md
  - characters.md
  - resolution.md
  - conflict.md
  - advancement.md
  - game-master.md
  - first-call.md
  - example.md
  - reference.md
dice:
  bonus: none
  rolls:
    - name: Warm and cold dice
      phrases:
        - Take dice
        - warm dice
        - cold dice
        - tricky roll
        - hard roll
        - dreadful roll
        - Nerve roll
        - Hand roll
        - Wit roll
        - Heart roll
      most: 6
      dice:
        - { name: warm, count: 3, hits: 5, colour: '#a2470f' }
        - { name: cold, count: 0, hits: 4, colour: '#2b5c8a', faces: { 1: 'A cold 1: mark one Notice.' } }
      needs: { tricky: 1, hard: 2, dreadful: 3 }
      outcomes:
        1: You succeed, with a grace per extra hit.
        0: You succeed.
        -1: 'One short: fail, or succeed at a price.'
        -2: You fail, and pay a price as well.
      reroll: { name: Reach, as: cold, note: 'You Reached, so mark one Chill.' }
