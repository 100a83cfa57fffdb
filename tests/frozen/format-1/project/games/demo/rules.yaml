words: [watchman]
rules:
  free-spell:
    reason: A spell always costs something.
    types: [spell]
    when: cost == 0
    at: cost
    message: "{{ name }} costs nothing"
    hint: make it cost 1 or more
    flags: [{type: spell, cost: 0}]
    allows: [{type: spell, cost: 1}]
