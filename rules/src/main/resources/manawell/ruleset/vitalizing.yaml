name: vitalizing
extends: spell-points
title: Vitalizing Spell Points
author: Unearthed Arcana (Open Game Content)
summary: >-
  Spell points drawn from the body: fatigued at half the pool, exhausted at a quarter.
  An hour or two of rest brings some back.

thresholds:
  fatigued: max / 2
  exhausted: max / 4
  lasting: true
  curedTo: 2 * max / 3

recovery:
  hourly:
    gain: max
    upTo: min(hour, 2) * max / 3
    during: [rest, meditate, sleep]
    pausedBy: fine
  night: {cantrips: false}

settings:
  con-bonus:
    label: Bonus points come from Con
    choices:
      "on": {values: {bonusScore: con}}
  overcast:
    label: A caster without enough points may try a Concentration check
    choices:
      "on":
        overdraw:
          kind: check
          dc: {base: 20, level: sl}
          damage: 2 * sl # half of it nonlethal
  rest-helps:
    label: Who gains from an hour or two of rest
    default: the-tired
    choices:
      everyone: {recovery: {hourly: {pausedBy: null}}}
