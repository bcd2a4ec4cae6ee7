// The marks as a relation file. Every key and example arrives quoted for YAML (see download.go).

const listNames = { right: "examples", wrong: "counterexamples" };

// verdictsByRelation maps each relation's key to its examples' verdicts. A new mark replaces an earlier round's.
function verdictsByRelation() {
  const relations = new Map();
  const put = (key, example, verdict) => relations.set(key, (relations.get(key) ?? new Map()).set(example, verdict));
  for (const { key, example, verdict } of data.download.earlier) put(key, example, verdict);
  const marked = data.triples.filter((triple) => triple.verdict);
  for (const { relation, example, verdict } of marked) if (example) put(relation.key, example, verdict);
  for (const key of data.download.undefined) {
    if (![...(relations.get(key)?.values() ?? [])].includes("right")) relations.delete(key);
  }
  const leftOut = marked.filter((triple) => relations.get(triple.relation.key)?.get(triple.example) !== triple.verdict);
  return { relations, leftOut: leftOut.length };
}

function relationFile(relations) {
  const lines = [relations.size ? "relations:" : "relations: {}"];
  for (const [key, verdicts] of relations) {
    lines.push(`  ${key}:`);
    for (const [verdict, name] of Object.entries(listNames)) {
      const examples = [...verdicts.keys()].filter((example) => verdicts.get(example) === verdict);
      if (examples.length) lines.push(`    ${name}:`, ...examples.map((example) => `      - ${example}`));
    }
  }
  return `${data.download.opening}${lines.join("\n")}\n`;
}

function download() {
  if (byId("download").disabled) return;
  const { name } = data.download;
  const alone = data.download.extends.length > 0;
  const { relations, leftOut } = verdictsByRelation();
  const href = URL.createObjectURL(new Blob([relationFile(relations)], { type: "application/yaml" }));
  html("a", { href, download: name }).click();

  const verdicts = [...relations.values()].flatMap((own) => [...own.values()]);
  const right = verdicts.filter((verdict) => verdict === "right").length;
  byId("downloaded").textContent =
    `${name} holds ${counted(right, "example")} and ${counted(verdicts.length - right, "counterexample")}. ` +
    (alone ? `It extends ${data.download.extends.join(", ")}.` : "Give it together with the relation files of this run.");
  byId("command").textContent =
    `triplemill extract INPUT${alone ? "" : " --relations YOURS"} --relations ${name}` +
    `${threshold() > data.floor ? ` --threshold ${asScore(threshold())}` : ""} -o NEW_OUTPUT`;
  byId("left-out").hidden = !leftOut;
  byId("left-out").textContent =
    `${counted(leftOut, "mark")} left out: the sentence cannot be an example, is one already, ` +
    "or was also marked the other way, or its relation has no example.";
  byId("download-dialog").showModal();
}
