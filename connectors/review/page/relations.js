// The whole run's counts and score histograms, a row for each relation.

// Bars are a whole number of hundredths wide, and about 25 span the scores. A score of 1 joins the last.
const barWidth = Math.ceil((100 - data.floor) / 25);

function histogram(relation) {
  const bars = [];
  for (let from = data.floor; from < 100; from += barWidth) {
    const to = from + barWidth < 100 ? from + barWidth : 101;
    bars.push({ from, to, count: sum(relation.scores.slice(from, to)) });
  }
  const tallest = Math.max(...bars.map((bar) => bar.count));
  const rects = bars.map(({ from, to, count }, i) => {
    const height = count && Math.max(0.08, count / tallest);
    const title = svg("title", {}, `${asScore(from)} to ${asScore(Math.min(to, 100))}: ${counted(count, "triple")}`);
    return svg("rect", { x: i + 0.08, y: 1 - height, width: 0.84, height, "data-to": to }, title);
  });
  return svg("svg", { viewBox: `0 0 ${bars.length} 1`, preserveAspectRatio: "none", "aria-hidden": true }, ...rects);
}

function buildRelations() {
  const sample = ` The list holds a sample of ${number(data.triples.length)} (seed ${data.seed}), even across relations.`;
  byId("run").textContent =
    `${counted(data.total, "triple")} of ${counted(data.relations.length, "relation")}.${sampled ? sample : ""}`;
  for (const relation of data.relations) {
    const name = html("bdi", { title: relation.name }, relation.name);
    const cells = [name, html("small", { class: "quiet" }), html("b", {}), histogram(relation)];
    relation.row = html("button", { class: "relation", type: "button" }, ...cells);
    relation.row.onclick = () => {
      chosen.relation = chosen.relation === relation ? null : relation;
      showFiltered();
    };
    byId("relations").append(relation.row);
  }
}

function showRelations() {
  const lowest = threshold();
  const marks = Map.groupBy(countedMarks(), (triple) => triple.relation);
  for (const relation of data.relations) {
    const { row } = relation;
    const own = marks.get(relation);
    row.ariaPressed = relation === chosen.relation;
    row.querySelector("small").textContent = own ? `${rightAmong(own)}/${own.length} right` : "";
    row.querySelector("b").textContent = number(sum(relation.scores.slice(lowest)));
    for (const bar of row.querySelectorAll("rect")) bar.classList.toggle("below", Number(bar.dataset.to) <= lowest);
  }
  byId("threshold-value").textContent = byId("threshold").ariaValueText = asScore(lowest);
}
