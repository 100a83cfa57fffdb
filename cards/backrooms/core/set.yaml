# yaml-language-server: $schema=../../../schema/backrooms.set.schema.json
name: Core Set
code: CORE
description: The first groups, Levels and inhabitants of the Backrooms.
