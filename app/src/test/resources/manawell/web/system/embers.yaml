# Embers, as its author wrote it.
title: Embers
author: Zoë
summary: A spell costs its level — no more.
pool:
  unit: embers
  max: 3 * level + mod
cost:
  base: sl
recovery:
  night: {}
settings:
  dear:
    label: Spells cost double
    choices:
      "on": {cost: {base: 2 * sl}}
