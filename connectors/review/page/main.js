// Joins the controls to the other scripts, which share one module with this one, and draws the page.

function showMarks() {
  showPrecision();
  showRelations();
  showNeighbourhood();
  for (const [triple, card] of list.cards) showVerdict(card, triple);
}

function showFiltered() {
  showList();
  showMarks();
  if (byId("search").getBoundingClientRect().top < 0) scrollTo(0, 0);
}

for (const id of ["search", "verdict", "order", "threshold"]) byId(id).oninput = showFiltered;
byId("clear").onclick = () => {
  clearFilters();
  showFiltered();
  move(0);
};
byId("more").onclick = addCards;
byId("undo").onclick = undo;
byId("help").onclick = shortcuts["?"];
byId("download").onclick = download;
byId("only-centre").onclick = toggleOnlyCentre;
byId("close-neighbourhood").onclick = closeNeighbourhood;
document.addEventListener("keydown", onKey);
addEventListener("storage", () => {
  loadMarks();
  showMarks();
});
new IntersectionObserver((entries) => entries.at(-1).isIntersecting && addCards(), { rootMargin: "600px" }).observe(byId("more"));

byId("threshold").min = data.floor;
byId("relations-fold").open = !matchMedia("(max-width: 48rem)").matches;
neighbourhood.centre = busiestEntity();
clearFilters();
loadMarks();
buildRelations();
showFiltered();
if (list.triples[0]?.verdict) {
  history.scrollRestoration = "manual"; // or the browser would scroll away from where the marking left off
  select(list.triples.find((triple) => !triple.verdict));
}
