# yaml-language-server: $schema=schemas/dice.json

troops: 60
sets:
  normal:
    name: Normal
  balanced:
    name: Balanced
    rolls:
      - {attack: [130, 6, 6], defend: [28, 28]}
