// The shortcuts that the help dialog lists.

const shortcuts = {
  y: () => markCurrent("right"),
  n: () => markCurrent("wrong"),
  x: () => markCurrent(null),
  u: undo,
  j: () => move(1),
  k: () => move(-1),
  h: () => list.current && openNeighbourhood(list.current.head),
  t: () => list.current && openNeighbourhood(list.current.tail),
  d: download,
  "/": () => byId("search").focus(),
  "?": () => byId("help-dialog").showModal(),
};

function actionFor(event) {
  const key = event.key.toLowerCase();
  if (document.querySelector("dialog[open]") || event.altKey || event.isComposing) return null;
  if (event.target === byId("search")) return key === "enter" ? () => move(0) : null;
  if (event.ctrlKey || event.metaKey) return key === "z" && !event.shiftKey ? undo : null;
  if (key === "escape") return closeNeighbourhood;
  if (event.target.closest(".card") && (key === "arrowdown" || key === "arrowup")) return () => move(key === "arrowup" ? -1 : 1);
  if (event.repeat && (key === "y" || key === "n")) return null; // a held key would mark what nobody has read
  return byId("shortcuts").checked ? shortcuts[key] : null;
}

function onKey(event) {
  const action = actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}
