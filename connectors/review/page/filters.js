// The run's data (see data.go), and the filters that choose and order the triples listed.

const data = JSON.parse(byId("data").textContent);

const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

for (const triple of data.triples) {
  triple.relation = data.relations[triple.relation];
  triple.head = data.entities[triple.head];
  triple.tail = data.entities[triple.tail];
  const sentence = triple.parts.map((part) => part.text).join("");
  triple.searched = folded([sentence, triple.head.name, triple.relation.name, triple.tail.name, ...triple.origin].join(" "));
}

const sampled = data.triples.length < data.total;

// The filters that have no form control to hold them.
const chosen = { relation: null, entity: null };

const threshold = () => byId("threshold").valueAsNumber;

// Relations take turns here too, so that one weak relation does not get all the marks.
function leastSureFirst(triples) {
  const byRelation = Map.groupBy(triples.sort((a, b) => a.score - b.score), (triple) => triple.relation);
  const turns = new Map([...byRelation.values()].flatMap((own) => own.map((triple, turn) => [triple, turn])));
  return triples.sort((a, b) => turns.get(a) - turns.get(b));
}

const orders = {
  mixed: (triples) => triples,
  unsure: leastSureFirst,
  sure: (triples) => triples.sort((a, b) => b.score - a.score),
};

function filteredTriples() {
  const words = folded(byId("search").value).split(/\s+/);
  const verdict = byId("verdict").value;
  const lowest = threshold();
  const passes = (triple) =>
    triple.percent >= lowest &&
    (!chosen.relation || triple.relation === chosen.relation) &&
    (!chosen.entity || triple.head === chosen.entity || triple.tail === chosen.entity) &&
    (verdict === "all" || verdict === (triple.verdict ?? "unmarked")) &&
    words.every((word) => triple.searched.includes(word));
  return orders[byId("order").value](data.triples.filter(passes));
}

const isFiltered = () =>
  Boolean(chosen.relation || chosen.entity || byId("search").value) ||
  byId("verdict").value !== "all" ||
  threshold() > data.floor;

function clearFilters() {
  chosen.relation = chosen.entity = null;
  byId("search").value = "";
  byId("verdict").value = "all";
  byId("threshold").value = data.floor;
}
