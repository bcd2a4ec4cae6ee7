// The list of triples. It changes only when a filter does, so a card never vanishes under a mark.

const cardsAtOnce = 40;

const list = { triples: [], cards: new Map(), current: null };

const claimOf = (triple) => `${triple.head.name}, ${triple.relation.name}, ${triple.tail.name}`;

function buildCard(triple) {
  const card = byId("card").content.firstElementChild.cloneNode(true);
  const fill = (selector, ...children) => card.querySelector(selector).append(...children);
  card.dataset.id = triple.id;
  card.ariaLabel = claimOf(triple);
  for (const role of ["head", "tail"]) {
    fill(`.${role} bdi`, triple[role].name);
    fill(`.${role} small`, triple[role].type);
    card.querySelector(`.${role}`).onclick = () => openNeighbourhood(triple[role]);
  }
  fill(".predicate bdi", triple.relation.name);
  fill(".predicate span", triple.relation.symmetric ? "↔" : "→");
  fill(".score b", asScore(triple.percent));
  fill(".sentence", ...triple.parts.map(({ text, role }) => (role ? html("mark", { class: role, title: role }, text) : text)));
  fill(".origin", [...triple.origin, triple.note].filter(Boolean).join(" · "));
  for (const button of card.querySelectorAll(".verdict")) {
    button.onclick = () => mark(triple, triple.verdict === button.value ? null : button.value);
  }
  card.addEventListener("focusin", () => setCurrent(triple));
  showVerdict(card, triple);
  return card;
}

function showVerdict(card, triple) {
  if (triple.verdict) card.dataset.verdict = triple.verdict;
  else delete card.dataset.verdict;
  for (const button of card.querySelectorAll(".verdict")) button.ariaPressed = button.value === triple.verdict;
}

function addCards() {
  for (const triple of list.triples.slice(list.cards.size, list.cards.size + cardsAtOnce)) {
    list.cards.set(triple, byId("cards").appendChild(buildCard(triple)));
  }
  byId("more").hidden = list.cards.size === list.triples.length;
}

function showList() {
  list.triples = filteredTriples();
  list.cards.clear();
  byId("cards").replaceChildren();
  addCards();
  setCurrent([...list.cards.keys()].find((triple) => !triple.verdict) ?? list.triples[0]);
  const heading = [counted(list.triples.length, sampled ? "sampled triple" : "triple"), chosen.relation?.name, chosen.entity?.name];
  byId("listed").textContent = heading.filter(Boolean).join(" · ");
  byId("clear").hidden = !isFiltered();
  byId("empty").hidden = list.triples.length > 0;
  byId("empty").textContent = data.total ? "No triple passes these filters." : "This run found no triples.";
}

// Only the current card's buttons are tab stops: Tab crosses the list in a few steps, and arrows move within it.
function setCurrent(triple) {
  list.current = triple;
  for (const [own, card] of list.cards) {
    card.ariaCurrent = own === triple;
    for (const button of card.querySelectorAll("button")) button.tabIndex = own === triple ? 0 : -1;
  }
}

// select gives a triple the focus, if it is listed.
function select(triple) {
  if (!list.triples.includes(triple)) return;
  while (!list.cards.has(triple)) addCards();
  setCurrent(triple);
  const card = list.cards.get(triple);
  card.focus({ preventScroll: true });
  (card.nextElementSibling ?? card).scrollIntoView({ block: "nearest" });
  card.scrollIntoView({ block: "nearest" });
}

function move(step) {
  select(list.triples[list.triples.indexOf(list.current) + step] ?? list.current);
}

function isInView(triple) {
  const { top, bottom } = list.cards.get(triple).getBoundingClientRect();
  return bottom > document.querySelector(".bar").getBoundingClientRect().bottom && top < innerHeight;
}

// A key never marks a card that has been scrolled away: it selects one in view.
function markCurrent(verdict) {
  if (!list.current) return;
  if (!isInView(list.current)) {
    select([...list.cards.keys()].find(isInView) ?? list.current);
    return;
  }
  mark(list.current, verdict);
  select(list.triples.slice(list.triples.indexOf(list.current)).find((triple) => !triple.verdict) ?? list.current);
}
