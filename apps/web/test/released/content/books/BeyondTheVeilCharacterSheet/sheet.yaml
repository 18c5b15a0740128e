version: 1
title: Last Punt
subtitle: Passenger Sheet
rows:
  - panels:
      - title: Body
        fields:
          - { name: Hurts, count: 2, labels: { 2: Down } }
          - { name: Chill, kind: ticks, count: 3 }
