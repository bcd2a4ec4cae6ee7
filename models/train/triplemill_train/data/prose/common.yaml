# The relations that every file of this folder is labelled for, beside its own. The other training sets know one by its id.
relations:
  born_in: {id: P19, head: [PER], tail: [LOC], description: a person was born in a place}
  died_in: {id: P20, head: [PER], tail: [LOC], description: a person died in a place}
  birth_date: {id: P569, head: [PER], tail: [TIME], description: when a person was born}
  death_date: {id: P570, head: [PER], tail: [TIME], description: when a person died}
  lives_in: {id: P551, head: [PER], tail: [LOC], description: "a person lives or lived in a place, or is from it"}
  citizen_of: {id: P27, head: [PER], tail: [LOC], description: a person has the nationality of a country}
  educated_at: {id: P69, head: [PER], tail: [ORG], description: a person studied at a school}
  works_for: {id: P108, head: [PER], tail: [ORG], description: "a person has or had a job at an organisation, also as its head"}
  leads: {id: leads, head: [PER], tail: [ORG], description: a person is or was the head of an organisation}
  governs: {id: governs, head: [PER], tail: [LOC], description: "a person is or was the head of a country, region or city"}
  founded: {id: founded, head: [PER, ORG], tail: [ORG], description: someone started an organisation}
  founding_date: {id: P571, head: [ORG], tail: [TIME], description: when an organisation was started}
  based_in: {id: P159, head: [ORG], tail: [LOC], description: an organisation has its seat in a place}
  acquired: {id: acquired, head: [ORG], tail: [ORG], description: an organisation bought another}
  subsidiary_of: {id: P749, head: [ORG], tail: [ORG], description: an organisation is a unit of another}
  invested_in: {id: invested_in, head: [PER, ORG], tail: [ORG], description: someone put money into an organisation}
  makes: {id: makes, head: [ORG], tail: [MISC], description: an organisation makes a product}
  wrote: {id: wrote, head: [PER], tail: [MISC], description: a person wrote a text}
  won_award: {id: P166, head: [PER, ORG, MISC], tail: [MISC], description: someone or something won a prize}
  located_in: {id: P131, head: [LOC], tail: [LOC], description: a place lies within a larger place}
