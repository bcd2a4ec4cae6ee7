relations:
  duplicates:
    head: [TICKET]
    tail: [TICKET]
    symmetric: true
    threshold: 0
    examples: [<h>INC-1</h> is a duplicate of <t>INC-2</t>.]
