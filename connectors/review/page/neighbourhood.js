// The picture of one entity and those that its triples join it to.

const mostSpokes = 10;
const radius = { x: 128, y: 132 };

const neighbourhood = { centre: null };

function busiestEntity() {
  const ends = Map.groupBy(data.triples.flatMap((triple) => [triple.head, triple.tail]), (entity) => entity);
  return [...ends].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}

function shortened(text, most) {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

// twoLines breaks a long name at the space nearest its middle.
function twoLines(name, most) {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  const lines = name.length > most && at ? [name.slice(0, at), name.slice(at + 1)] : [name];
  return lines.map((line) => shortened(line, most));
}

// A spoke stands for all the triples between the centre and one neighbour. Those marked wrong give way to the rest.
function drawSpoke(all, angle) {
  const standing = all.filter((triple) => triple.verdict !== "wrong");
  const triples = standing.length ? standing : all;
  const verdict = !standing.length ? "wrong" : rightAmong(standing) ? "right" : "";
  const names = [...new Set(triples.map((triple) => triple.relation.name))];
  const points = (role) => triples.some((triple) => !triple.relation.symmetric && triple[role] === neighbourhood.centre);
  const [x, y] = [radius.x * Math.cos(angle), radius.y * Math.sin(angle)];
  const end = Math.hypot(x, y) - 10;
  const label = shortened(names[0], 16) + (names.length > 1 ? ` +${names.length - 1}` : "");
  const upright = x < -1 ? 180 : 0;
  return svg(
    "g",
    { class: `spoke ${verdict}`, transform: `rotate(${(Math.atan2(y, x) * 180) / Math.PI})`, "aria-hidden": true },
    svg("title", {}, names.join(", ")),
    svg("line", { x1: 20, x2: end - 2 }),
    points("head") ? svg("polygon", { points: `${end},0 ${end - 8},-3.5 ${end - 8},3.5` }) : "",
    points("tail") ? svg("polygon", { points: "17,0 25,-3.5 25,3.5" }) : "",
    svg("text", { transform: `translate(${end / 2 + 9}) rotate(${upright})`, y: -5 }, label),
  );
}

function drawNode(entity, triples, angle) {
  const [x, y] = [radius.x * Math.cos(angle), radius.y * Math.sin(angle)];
  const claims = [...new Set(triples.map(claimOf))].join("\n");
  const lines = twoLines(entity.name, 15);
  const firstLine = y < -1 ? -13 * lines.length : 22;
  const node = svg(
    "g",
    { class: "node", transform: `translate(${x} ${y})`, role: "button", tabindex: 0 },
    svg("title", {}, claims),
    svg("circle", { r: 7 }),
    ...lines.map((line, i) => svg("text", { y: firstLine + 13 * i }, line)),
  );
  node.onclick = () => openNeighbourhood(entity);
  node.onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    openNeighbourhood(entity);
  };
  return node;
}

function showNeighbourhood() {
  const { centre } = neighbourhood;
  byId("neighbourhood").hidden = !centre;
  if (!centre) return;
  const triples = data.triples.filter((triple) => (triple.head === centre || triple.tail === centre) && triple.percent >= threshold());
  triples.sort((a, b) => b.score - a.score); // a spoke is labelled with its surest relation
  const neighbours = [...Map.groupBy(triples, (triple) => (triple.head === centre ? triple.tail : triple.head))];
  const drawn = neighbours.sort((a, b) => b[1].length - a[1].length).slice(0, mostSpokes);
  const angleOf = (i) => (2 * Math.PI * i) / drawn.length - (drawn.length > 2 ? Math.PI / 2 : 0);
  const reach = 42 + (drawn.length > 2 ? radius.y : 0);
  byId("picture").replaceChildren(
    svg(
      "svg",
      { viewBox: `-180 ${-reach} 360 ${2 * reach}`, role: "group", "aria-label": `Neighbours of ${centre.name}` },
      ...drawn.flatMap(([entity, own], i) => [drawSpoke(own, angleOf(i)), drawNode(entity, own, angleOf(i))]),
      svg("circle", { class: "centre", r: 12 }, svg("title", {}, centre.name)),
    ),
  );
  const hidden = neighbours.length > drawn.length ? `, ${drawn.length} drawn` : "";
  const facts = [centre.type, counted(triples.length, sampled ? "sampled triple" : "triple"), counted(neighbours.length, "neighbour") + hidden];
  byId("centre").textContent = centre.name;
  byId("centre-facts").textContent = facts.filter(Boolean).join(" · ");
  byId("only-centre").ariaPressed = chosen.entity === centre;
}

function openNeighbourhood(entity) {
  const fromPicture = byId("picture").contains(document.activeElement);
  neighbourhood.centre = entity;
  byId("neighbourhood").classList.add("open");
  showNeighbourhood();
  if (fromPicture) byId("only-centre").focus(); // the node that had the focus is gone
  announce(`Neighbourhood of ${entity.name}. ${byId("centre-facts").textContent}`);
}

function closeNeighbourhood() {
  byId("neighbourhood").classList.remove("open");
  select(list.current);
}

function toggleOnlyCentre() {
  const entity = chosen.entity === neighbourhood.centre ? null : neighbourhood.centre;
  const lowest = threshold();
  clearFilters();
  byId("threshold").value = lowest;
  chosen.entity = entity;
  showFiltered();
  closeNeighbourhood();
}
