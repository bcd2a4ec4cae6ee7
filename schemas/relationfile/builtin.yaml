version: 1
relations:

  born_in:
    description: a person was born in a place
    head: [PER]
    tail: [LOC]
    examples:
      - <h>Helena Marsh</h> was born in <t>Bristol</t>, the daughter of a shipping clerk.

  acquired:
    head: [ORG]
    tail: [ORG]
    examples:
      - <h>Kestrel Foods</h> bought <t>Dunmore Dairies</t> for $240 million.
