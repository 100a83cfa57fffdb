# yaml-language-server: $schema=../../../schema/scp.card.schema.json
name: Rules Card
type: reference
abilities:
  - name: A round
    text: >-
      Players move, clockwise. SCPs move. Declare combat, players first. Resolve combat, SCPs first.
      The start then passes one seat to the left.
  - name: Moves
    text: >-
      A step costs 1 move, and is never diagonal. Turning is free, but your facing is fixed once your move ends.
      Leftover moves are lost. The [[Map Legend]] has the doors.
  - name: Equipment
    text: >-
      Revealing an adjacent marker costs all your remaining moves, and at least one. You may take it at once.
      You can carry 3 pieces, and only one armor.
  - name: Combat
    text: >-
      You have one action, which is lost if it becomes impossible. A firearm hits a target that you face,
      in line of sight, within 6 squares. An unarmed strike deals 1 kinetic damage to an adjacent SCP.
  - name: Health
    text: Take off a token for each point of damage. The last dot uncovered shows your penalty.
  - name: Exceptions
    text: A face-up SCP card overrides the scenario, and the scenario overrides this card.
