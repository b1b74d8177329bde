// Shows the coverage of a gate: the totals of each target, and the operations of the chosen one beside the source of one.

const coverageClasses = { protected: "fully protected", partly: "partly protected", unprotected: "reached but unprotected", unreached: "never reached" };
const weakeningColumns = {
  deleted: ["deleted"], "no release": ["without its release"], "no acquire": ["without its acquire"], "narrower scope": ["at block scope", "at wave scope"],
};

const getCoverageClass = (operation) =>
  operation.status === "protected" && operation.weakenings.some((weakening) => !weakening.detected_by) ? "partly" : operation.status;
const getCallSite = (operation) => operation.stack.at(-1);
const formatProperties = (operation) => [operation.ordering, operation.scope].filter(Boolean).join(", ");
const formatOperation = (operation) => [operation.op, operation.ordinal].filter(Boolean).join(" ");

function buildTotals(coverage, onclick) {
  const groups = Map.groupBy(coverage.operations, getCoverageClass), totals = coverage.totals;
  const segments = Object.keys(coverageClasses).filter((name) => groups.has(name)).map((name) => {
    const segment = html("span", { class: name, title: coverageClasses[name] }, `${groups.get(name).length}`);
    segment.style.flexGrow = groups.get(name).length;
    return segment;
  });
  return html("button", { onclick }, html("b", {}, coverage.target), html("div", { class: "bar" }, segments),
    html("span", { class: "quiet" }, `${totals.protected} of ${plural(totals.operations, "operation")} protected`),
    html("span", { class: "quiet" }, `${totals.detected_weakenings} of ${plural(totals.weakenings, "weakening")} detected`));
}

function buildOperationView(operation) {
  const site = getCallSite(operation), name = getCoverageClass(operation);
  const rows = [
    ...operation.weakenings.map(({ change, detected_by, effect, needs_strict }) => [change, detected_by
      ? [html("b", {}, detected_by), `: ${effect}`]
      : [html("b", { class: "undetected" }, "not detected"), needs_strict && ": the target provides it, so only a strict scenario could"]]),
    ["reached by", operation.reached_by.join(", ")], ["entry points", operation.entry_points.join(", ")],
  ];
  return [
    html("h3", {}, `${formatOperation(operation)} in ${site.function}`, html("span", { class: `tag ${name}` }, coverageClasses[name])),
    html("p", { class: "quiet" }, formatProperties(operation)),
    ...stackView(operation.stack.toReversed()),
    html("dl", {}, rows.filter(([, text]) => text).flatMap(([label, text]) => [html("dt", {}, label), html("dd", {}, text)])),
  ];
}

function buildOperationRow(operation, onclick) {
  const site = getCallSite(operation);
  const buildCell = (changes) => html("td", {}, operation.weakenings.filter(({ change }) => changes.includes(change)).map(({ change, detected_by, needs_strict }) =>
    html("div", { class: `cell ${detected_by ? "protected" : needs_strict ? "skip" : "unprotected"}`, title: change },
      detected_by ?? (needs_strict ? "needs strict" : "not detected"))));
  return html("tr", { class: `operation is-${getCoverageClass(operation)}`, onclick },
    html("th", {}, html("button", {}, html("b", {}, site.function), site.line && `:${site.line}`)),
    html("td", {}, formatOperation(operation), html("span", { class: "quiet" }, ` ${formatProperties(operation)}`)),
    operation.status === "unreached"
      ? html("td", { colspan: Object.keys(weakeningColumns).length }, html("div", { class: "cell unreached" }, coverageClasses.unreached))
      : Object.values(weakeningColumns).map(buildCell));
}

function showCoverage(coverage, holder) {
  // The files that no scenario enters come last.
  const isEntered = (members) => members.some((operation) => operation.status !== "unreached");
  const operations = [...Map.groupBy(coverage.operations, (operation) => getCallSite(operation).file).values()].sort((a, b) => isEntered(b) - isEntered(a)).flat();
  const aside = html("aside", {}), headings = ["call site", "operation", ...Object.keys(weakeningColumns)];
  const select = (index) => {
    choose(rows, index);
    aside.replaceChildren(...buildOperationView(operations[index]));
  };
  const rows = operations.map((operation, index) => buildOperationRow(operation, () => select(index)));
  const files = [...Map.groupBy(rows, (row, index) => getCallSite(operations[index]).file)].map(([file, members]) =>
    html("tbody", {}, file && html("tr", { class: "file" }, html("th", { colspan: headings.length }, file)), members));
  const table = html("table", {}, html("thead", {}, html("tr", {}, headings.map((heading) => html("th", {}, heading)))), files);
  const filters = Object.entries(coverageClasses).map(([name, label]) => html("label", { class: `tag ${name}` },
    html("input", { type: "checkbox", checked: "", onchange: (event) => table.classList.toggle(`hides-${name}`, !event.target.checked) }), label));
  holder.replaceChildren(
    ...(coverage.gaps ?? []).map((gap) => html("p", { class: "remark" }, html("span", { class: "tag incomplete" }, "incomplete"), gap)),
    html("p", { class: "legend" }, filters, html("span", {}, "A cell names the first scenario that detects the weakening. Click a row for its source.")),
    html("div", { class: "panes" }, table, aside));
  if (rows.length) select(Math.max(0, operations.findIndex((operation) => operation.status === "unprotected")));
}

function buildCoverageSection(targets) {
  const holder = html("div", { class: "coverage" });
  const select = (index) => {
    choose(tabs, index);
    showCoverage(targets[index], holder);
  };
  const tabs = targets.map((coverage, index) => buildTotals(coverage, () => select(index)));
  select(0);
  return [html("h2", {}, "Coverage", html("code", {}, `runtime ${targets[0].runtime}`)), html("div", { class: "totals" }, tabs), holder];
}
