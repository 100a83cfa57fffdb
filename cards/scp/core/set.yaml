# yaml-language-server: $schema=../../../schema/scp.set.schema.json
name: Core Set
code: CORE
description: The staff, equipment and anomalies of Site-19.
