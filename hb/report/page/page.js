// Builds the page around the diagrams. Only the chosen finding is drawn.

const report = JSON.parse(document.getElementById("report").textContent);

const precedences = {
  all: "ordered before it",
  some: "ordered for some lanes only",
  own: "ordered only within each lane",
  none: "ran earlier, but not ordered",
};

// precedencesOf returns how each node of the diagram is ordered with this one, by index.
const precedencesOf = (node) => [...node.before ?? ""].map((letter) => Object.keys(precedences).find((key) => key[0] === letter));

function choose(among, chosen) {
  among.forEach((element, i) => element.classList.toggle("chosen", i === chosen));
}

function excerpt(frame) {
  const lines = Object.hasOwn(report.sources, frame.file ?? "") ? report.sources[frame.file] : {};
  if (!(frame.line in lines)) return html("p", { class: "quiet" }, "The source of this frame is not at hand.");
  return html("pre", { class: "source" }, Object.keys(lines).map(Number).filter((n) => Math.abs(n - frame.line) <= report.excerpt).map((n) =>
    html("div", { class: n === frame.line ? "here" : "" }, html("span", {}, `${n}`), lines[n])));
}

// stackView lists frames above the source of the chosen one.
function stackView(stack) {
  const source = html("div", {});
  const show = (i) => {
    choose(frames, i);
    source.replaceChildren(excerpt(stack[i]));
  };
  const frames = stack.map((frame, i) => html("button", { class: "frame", onclick: () => show(i) },
    html("b", {}, frame.function), html("span", {}, placeOf(frame)), frame.runtime && html("i", {}, "runtime")));
  if (stack.length) show(Math.max(0, stack.findIndex((frame) => frame.line)));
  return [html("div", { class: "frames" }, frames), source];
}

function eventView(diagram, node) {
  const track = diagram.tracks[node.track];
  const facts = [track?.name, track?.width && describeLanes(node.mask), track?.origin, node.ordering, node.event && `event ${node.event.toLocaleString("en")}`];
  const counts = Map.groupBy(precedencesOf(node), (precedence) => precedence);
  return [
    html("h3", {}, node.access && html("span", { class: "badge" }, `${node.access}`), titleOf(node), node.weak && html("span", { class: "tag weak" }, "weak link")),
    html("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    ...stackView(report.stacks[node.stack]),
    html("ul", { class: "precedences" }, Object.keys(precedences).filter((key) => counts.has(key)).map((key) =>
      html("li", {}, html("span", { class: `swatch before-${key}` }), `${precedences[key]} (${counts.get(key).length})`))),
  ];
}

function legend(diagram) {
  const kinds = { unordered: "the race", missing: "the missing edge", "happens-before": "happens before", "reads-from": "is read by" };
  return html("p", { class: "legend" },
    Object.keys(kinds).filter((kind) => diagram.arrows.some((arrow) => arrow.kind === kind)).map((kind) => html("span", {}, html("i", { class: kind }), kinds[kind])),
    html("span", {}, diagram.traced
      ? "The bar in an event is its lanes. Click one to see what is ordered before it."
      : "Only the finding's own events are known here. “wavesan run --format html” draws those around them."));
}

// withCode sets the parts of a text that are in backquotes as code.
const withCode = (text) => text && text.split("`").map((part, i) => (i % 2 ? html("code", {}, part) : part));

function explanation(finding) {
  const steps = finding.schedule?.steps?.map((s) => `block ${s.block}, wave ${s.wave}, lane ${s.lane}: ${s.op} on ${s.object}` + (s.behind ? ` (${plural(s.behind, "write")} behind)` : ""));
  const isLink = finding.upstream?.startsWith("https://");
  const chain = finding.edge?.chain && html("ol", { class: "chain" }, finding.edge.chain.map((hop) =>
    html("li", {}, html("b", { class: `hop-${hop.state}` }, hop.state), hop.what)));
  const rows = {
    Accepted: finding.reason, Why: finding.why, Chain: chain, Damage: finding.damage, Schedule: steps?.join("; "),
    Mapped: finding.clause && `${finding.clause.text} at ${placeOf(finding.clause)}`, Fix: withCode(finding.fix),
    See: isLink ? html("a", { href: finding.upstream, rel: "noreferrer" }, finding.upstream) : finding.upstream,
  };
  return html("dl", {}, Object.entries(rows).filter(([, text]) => text).flatMap(([label, text]) => [html("dt", {}, label), html("dd", {}, text)]));
}

function showFinding(finding, holder) {
  const diagram = finding.diagram, canvas = html("div", { class: "canvas" }), aside = html("aside", {});
  holder.replaceChildren(
    html("h2", {}, finding.title, html("span", { class: `tag ${finding.severity}` }, finding.severity), html("span", { class: "tag" }, finding.origin), html("code", {}, finding.id)),
    explanation(finding),
    html("div", { class: "panes" }, html("div", {}, legend(diagram), canvas), aside));
  const select = (chosen) => {
    const before = precedencesOf(diagram.nodes[chosen]);
    choose(nodes, chosen);
    nodes.forEach((element, i) => Object.keys(precedences).forEach((key) => element.classList.toggle(`before-${key}`, before[i] === key)));
    choose(tabs, keys.indexOf(chosen));
    aside.replaceChildren(html("div", { class: "tabs" }, tabs), ...eventView(diagram, diagram.nodes[chosen]));
  };
  const weak = diagram.nodes.findIndex((node) => node.weak && !node.access);
  const keys = [...diagram.nodes.keys()].filter((i) => diagram.nodes[i].access || i === weak);
  const tabs = keys.map((i) => html("button", { onclick: () => select(i) }, i === weak ? "weak link" : `${diagram.nodes[i].access} · ${diagram.nodes[i].op}`));
  const { picture, nodes } = drawDiagram(finding, canvas.clientWidth, select);
  canvas.append(picture);
  canvas.closest(".panes").classList.toggle("snug", picture.width.baseVal.value < canvas.clientWidth);
  if (keys.length) select(weak >= 0 ? weak : keys.at(-1));
}

// showFindings puts a list, if there are several, beside the chosen one.
function showFindings(findings, holder) {
  const article = html("article", {});
  const show = (i) => {
    choose(entries, i);
    showFinding(findings[i], article);
  };
  const entries = findings.map((finding, i) => html("button", { onclick: () => show(i) },
    html("b", {}, finding.title), html("span", {}, [finding.reason && "accepted", finding.severity, finding.origin, finding.id].filter(Boolean).join(" · "))));
  holder.append(html("div", { class: "findings" }, findings.length > 1 && html("nav", {}, entries), article));
  show(0);
}

function openDialog(...children) {
  const dialog = html("dialog", { onclose: () => dialog.remove() }, html("button", { class: "close", onclick: () => dialog.close() }, "Close"), ...children);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

function showOutcome(outcome) {
  const dialog = openDialog(
    html("h2", {}, `${outcome.name} on ${outcome.target}`, html("span", { class: `tag ${outcome.status}` }, outcome.status)),
    html("p", {}, outcome.description), outcome.detail && html("pre", { class: "detail" }, outcome.detail));
  if (outcome.findings.length) showFindings(outcome.findings, dialog);
}

function buildDefectList() {
  return [html("h2", {}, plural(report.defects.length, "defect")), html("ol", { class: "defects" }, report.defects.map(({ finding, scenarios, entry_points }) =>
    html("li", {}, html("button", { onclick: () => showFindings([finding], openDialog(html("p", {}, scenarios))) },
      html("b", {}, finding.title), html("span", { class: "tag" }, finding.origin), entry_points && html("code", {}, entry_points.join(", ")),
      html("span", { class: "quiet" }, scenarios)))))];
}

function gateTable() {
  const cell = (outcome) => !outcome ? html("td", {}) : html("td", {}, html("button", {
    class: `cell ${outcome.status} ${outcome.findings.length ? "found" : ""}`, onclick: () => showOutcome(outcome),
  }, outcome.cell));
  const misses = (outcomes) => outcomes.some((outcome) => ["fail", "incomplete"].includes(outcome.status));
  const rows = [...Map.groupBy(report.outcomes, (outcome) => outcome.name).values()].sort((a, b) => misses(b) - misses(a));
  return [
    html("p", { class: "legend" }, "A cell that passed shows what was expected and found. Misses come first. Click a cell for its findings."),
    html("table", {},
      html("thead", {}, html("tr", {}, ["scenario", ...report.targets].map((name) => html("th", {}, name)))),
      html("tbody", {}, rows.map((outcomes) => html("tr", {},
        html("th", {}, html("b", {}, outcomes[0].name), html("span", {}, outcomes[0].description)),
        report.targets.map((target) => cell(outcomes.find((outcome) => outcome.target === target))))))),
  ];
}

const main = html("main", {}, (report.remarks ?? []).map((remark) =>
  html("p", { class: "remark" }, html("span", { class: `tag ${remark.label}` }, remark.label), remark.text)));
document.title = report.summary;
document.body.append(html("header", { class: report.verdict }, html("h1", {}, report.summary)), main);
if (report.defects) main.append(...buildDefectList());
if (report.coverage) main.append(...buildCoverageSection(report.coverage));
if (report.outcomes) main.append(...[(report.defects || report.coverage) && html("h2", {}, "Scenarios"), ...gateTable()].filter(Boolean));
if (report.findings) showFindings(report.findings, main);
