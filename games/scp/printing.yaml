# yaml-language-server: $schema=../../schema/printing.schema.json
accent: "#7a2119"
cover: [scp-173, agent, scp-049, scp-682, researcher, scp-096, scp-999, task-force-operative, scp-106]

bring:
  - A six-sided die.
  - About 80 pennies for health and ammo, or other tokens no wider than a health dot, which is ¾ inch.
  - A table about a metre square.
  - To make the parts, a craft knife, a steel rule, scissors and a glue stick.
assembly:
  - Markers are easier to pick up with a layer of cereal box glued inside the fold. Trim it with them.
  - Leave the board pieces apart. Each scenario lays them out in its own way.

# Characters are dealt unseen, and a scenario may shuffle the SCP pile. Equipment hides under its markers.
face_down: [character, scp]

first_game:
  about: >-
    Three to five players can start with Lost in Transit, a game of about half an hour. Deal the Class-D, Doctor,
    Engineer, Medic and Researcher by drawing their markers.
  scenario: lost-in-transit
  # The characters that begin with no equipment, the three strays, and enough cargo for the crash.
  cards:
    class-d: 1
    doctor: 1
    engineer: 1
    medic: 1
    researcher: 1
    scp-066: 1
    scp-131: 1
    scp-999: 1
    anomalous-cola: 1
    first-aid-kit: 1
    riot-shield: 1
    stimulant-injector: 1
    tranquilizer-rifle: 1
    rules-card: 1
