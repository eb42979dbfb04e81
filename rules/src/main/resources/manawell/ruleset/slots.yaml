name: slots
title: Spell Slots
author: The core rules (Open Game Content)
summary: >-
  Each spell takes one slot of its level, and slots return with the day's preparation.
  For mixed parties, and as the yardstick.

scores: {itemsAfter: 24h}

pool:
  kind: slots

cost:
  base: 1
  atWill: true

recovery:
  preparation: {}
