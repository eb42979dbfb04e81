name: strain
title: Strain (Mana-Based Spellcasting)
author: Surgo and Lord Blackfang
summary: >-
  Spells add strain against a small tolerance, and get cheaper as the caster grows.
  Past the limit, each spell needs a Fortitude save.
reconstructed:
  Classes other than wizard and sorcerer: >-
    The authors price only those two. Every other class reads the same table at its class level,
    and every spontaneous class has the sorcerer's larger tolerance.

tables:
  # By class level; the columns are spell levels from 0.
  strainCost:
    1: [3, 7]
    2: [3, 6]
    3: [2, 6, 8]
    4: [2, 5, 7]
    5: [1, 5, 7, 8]
    6: [1, 4, 6, 7]
    7: [1, 4, 5, 7, 8]
    8: [0, 3, 4, 6, 8]
    9: [0, 3, 4, 5, 7, 8]
    10: [0, 2, 3, 4, 7, 8]
    11: [0, 2, 3, 4, 6, 7, 8]
    12: [0, 1, 2, 3, 5, 7, 8]
    13: [0, 1, 2, 3, 5, 6, 7, 9]
    14: [0, 1, 1, 2, 4, 5, 7, 9]
    15: [0, 0, 1, 2, 4, 5, 6, 8, 9]
    16: [0, 0, 0, 1, 3, 4, 5, 8, 9]
    17: [0, 0, 0, 1, 3, 4, 5, 7, 8, 9]
    18: [0, 0, 0, 1, 2, 3, 4, 6, 8, 9]
    19: [0, 0, 0, 0, 2, 3, 4, 6, 7, 8]
    20: [0, 0, 0, 0, 1, 2, 3, 5, 6, 8]

values:
  scoreFactor: if(spontaneous, 1.5, 1)
  classDc: 0

classes:
  mage: {like: wizard}
  sorcerer: {values: {classDc: 0}}

scores: {damage: true, itemsAfter: 0m}

pool:
  kind: strain
  max:
    score: score * scoreFactor
    levels: castingLevels / 2

cost:
  base: strainCost(level, sl)

overdraw:
  kind: save
  dc: {base: 20, level: sl, over: over, class: classDc}

recovery:
  hourly:
    gain: min(max(1, floor(cl / 2)), mod)
    during: [idle, prepare, rest, meditate, sleep]
    pausedBy: exhausted
  night: {}

settings:
  recharge:
    label: Strain lost each quiet hour
    default: half-level
    choices:
      quarter: {recovery: {hourly: {gain: "min(max(1, floor(spent / 4)), mod)"}}}
      quarter-tolerance: {recovery: {hourly: {gain: "min(max(1, floor(max / 4)), mod)"}}}
      at-least-one: {recovery: {hourly: {gain: "max(1, min(floor(cl / 2), mod))"}}}
      none: {recovery: {hourly: null}}
  night-reset:
    label: A night's rest clears all strain
    default: "on"
    choices:
      "off": {recovery: {night: null}}
  sorcerer-dc:
    label: Change to a sorcerer's save DC
    sets: classes.sorcerer.values.classDc
    min: -20
    max: 20
  boosts:
    label: Short spells that change the casting score change tolerance too
    choices:
      "on": {scores: {boosts: true}}
  fizzle:
    label: A spell lost to a failed save adds its strain
    choices:
      "on": {overdraw: {fizzleCosts: true}}
  any-fatigue:
    label: Fatigue and exhaustion from other causes also bring the save and the ban
    choices:
      "on": {overdraw: {anyFatigue: true}}
  overdraw:
    label: Casting past tolerance
    default: save
    choices:
      never: {overdraw: {kind: refuse}}
  multiclass:
    label: Strain of a caster with several classes
    default: shared
    choices:
      separate: {pool: {shared: false}}
  display:
    label: Show strain rising, or what is left falling
    default: up
    choices:
      down: {pool: {countsUp: false, unit: mana}}
  cantrips:
    label: Level-0 spells of PF1 classes
    default: priced
    choices:
      at-will: {cost: {atWill: true}}
