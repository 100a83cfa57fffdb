ops:
  damage: Deals `amount` damage to `target`.
  if: Applies `then` only while `condition` holds.
synonyms:
  creature: [monster, minion]
slots:
  sentence:
    about: An effect.
    phrases:
      <act>: <act>
      If you have no cards, <act>: {op: if, condition: empty_hand, then: [<act>]}
  act:
    about: Something that happens once.
    phrases:
      deal <number> damage to <target>: {op: damage, amount: <number>, target: <target>}
  target:
    about: The creatures that an effect touches.
    phrases:
      a [<side>] creature: {pick: chosen, side: <side>}
      (each|every) creature: {pick: all}
  side:
    about: Whose creatures.
    phrases: {opposing: opposing}
