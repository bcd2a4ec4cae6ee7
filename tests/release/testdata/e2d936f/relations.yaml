version: 1
extends: [more.yaml]
relations:
  born_in:
    description: a person was born in a place
    head: [PER]
    tail: LOC
    threshold: 0
    caution: 0.25
    examples:
      - <h>Ada Lovelace</h> was born in <t>London</t>.
      - '<t>Ulm</t>: the birthplace of <h>Albert Einstein</h>, as &lt;h&gt; says.'
    counterexamples:
      - <h>Ada Lovelace</h> never saw <t>Lima</t>.
entities:
  TICKET: ['\bINC-\d+\b']
