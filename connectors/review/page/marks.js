// Each triple's verdict ("right", "wrong" or null), its storage, undo, and the precision that follows.

// One entry for each mark, so that two tabs cannot overwrite each other. A run with other settings starts afresh.
const storageKey = (triple) => `triplemill:${triple.model}:${triple.id}`;

const undoable = [];

function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    byId("unsaved").hidden = false;
  }
}

function loadMarks() {
  withStorage((storage) => {
    for (const triple of data.triples) triple.verdict = storage.getItem(storageKey(triple));
  });
}

function setVerdict(triple, verdict) {
  triple.verdict = verdict;
  withStorage((storage) => (verdict ? storage.setItem(storageKey(triple), verdict) : storage.removeItem(storageKey(triple))));
  showMarks();
}

function mark(triple, verdict) {
  if (verdict === (triple.verdict ?? null)) return;
  undoable.push({ triple, verdict: triple.verdict });
  setVerdict(triple, verdict);
  announce(`${verdict ? `Marked ${verdict}` : "Mark removed"}. ${byId("tally").textContent}`);
}

function undo() {
  const last = undoable.pop();
  if (!last) return;
  setVerdict(last.triple, last.verdict);
  select(last.triple);
  announce(`Undone: ${claimOf(last.triple)}`);
}

// The marks that precision counts: those that a run at the slider's score would keep.
const countedMarks = () => data.triples.filter((triple) => triple.verdict && triple.percent >= threshold());

const rightAmong = (triples) => triples.filter((triple) => triple.verdict === "right").length;

// Wilson's 95% interval, which stays sensible for a handful of marks.
function interval(right, all) {
  const z = 1.96;
  const spread = z * Math.sqrt((right * (all - right)) / all + (z * z) / 4);
  return [-spread, spread].map((side) => Math.abs(Math.round((100 * (right + (z * z) / 2 + side)) / (all + z * z))));
}

function showPrecision() {
  const marks = countedMarks();
  const right = rightAmong(marks);
  const any = data.triples.some((triple) => triple.verdict);
  if (marks.length) {
    byId("precision").textContent = `${Math.round((100 * right) / marks.length)}%`;
    byId("tally").textContent = `${right} of ${marks.length} right · likely ${interval(right, marks.length).join("–")}%`;
  } else {
    byId("precision").textContent = "–";
    byId("tally").textContent = any ? "No mark at this score or above" : "Mark a triple right or wrong";
  }
  byId("download").disabled = !any;
  byId("undo").disabled = !undoable.length;
}
