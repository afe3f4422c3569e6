"use strict";
// Names from users' files reach the page only as text nodes and attribute values, never as markup.
const data = JSON.parse(document.getElementById("data").textContent);
const main = document.querySelector("main");

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  for (const child of children.flat(2)) {
    if (child != null && child !== false) node.append(child);
  }
  return node;
}

const el = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const span = (kind, ...children) => el("span", { class: kind }, ...children);
const caption = (...children) => el("p", { class: "soft" }, ...children);
const caveat = (text) => el("p", { class: "bad caveat" }, text);
const legendKey = (kind, label) => span("key", el("i", { class: kind }), label);
const figure = (value, label) => el("div", {}, el("b", {}, value), span("soft", label));

function section(id, title, ...children) {
  main.append(el("section", { id }, el("h2", {}, title), ...children));
}

const grouped = new Intl.NumberFormat("en-US");

function number(value) {
  if (value == null) return "";
  return value === 0 || value >= 999.5 ? grouped.format(Math.round(value)) : value.toPrecision(3);
}

function duration(us) {
  if (us == null) return "";
  const [scale, unit] = [[1e6, "s"], [1e3, "ms"]].find(([least]) => us >= least) ?? [1, "\u00b5s"];
  return `${number(us / scale)}\u00a0${unit}`;
}

const showRatio = (ratio) => (ratio == null ? "" : `${ratio >= 100 ? number(ratio) : ratio.toFixed(2)}\u00d7`);
const percent = (share) => (share == null ? "" : `${Math.round(100 * share)}%`);
const count = (amount, noun) => `${grouped.format(amount)} ${noun}${amount === 1 ? "" : "s"}`;
const candidate = (kernel, config) =>
  [kernel, " ", el("code", { class: "soft" }, config.replaceAll(",", ", "))];

const fact = (label, ...content) => el("div", {}, span("soft", `${label}: `), ...content);
const part = (title, ...content) => el("div", {}, el("h3", {}, title), ...content);
const subline = (...content) => el("div", { class: "soft small" }, ...content);
const changeColours = { faster: "good", slower: "bad", lost: "bad" };
const showChange = (change) => span(changeColours[change] ?? "soft", change.replace("_", " "));
// A run's id is its start and a random part.
const runName = (id) => id.replace(/^([\d-]+)T([\d:]+)Z-\d+-/, "$1 $2 ");

// Calls `action` on Enter or Space, as a button would.
const onPress = (action) => (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  action(event);
};

function plainTable(rows) {
  const cell = (content, index) => el("td", { class: index === 0 ? "number" : null }, content);
  return el("table", { class: "plain" }, rows.map((row) => el("tr", {}, row.map(cell))));
}

// `parts` are [share, class] pairs.
function bar(kind, parts) {
  const piece = ([share, colour]) => el("i", { class: colour, style: `width:${100 * share}%` });
  return span(`bar ${kind}`, parts.map(piece));
}

function groupBy(rows, keyOf) {
  const groups = new Map();
  for (const row of rows) {
    const name = keyOf(row);
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name).push(row);
  }
  return [...groups.values()];
}

const varies = (rows, name) => rows.some((row) => row[name] !== rows[0][name]);

const settingsOf = (row) => `${row.params},${row.config}`.toLowerCase().split(",");

// A type or a whole setting means just that, so f16 is not found in bf16, nor m=64 in m=640.
function wordTest(word, rows, fields) {
  const exact = [(row) => row.dtype === word, (row) => word.includes("=") && settingsOf(row).includes(word.replace(/,$/, ""))];
  return exact.find((test) => rows.some(test))
    ?? ((row) => fields.some((name) => (row[name] ?? "").toLowerCase().includes(word)));
}

// The page's search box. It calls `show` with the rows that have every word in one of `fields`, and
// says what it keeps. `scope` names the parts of the page that it applies to.
function filterBar(rows, fields, scope, show) {
  const status = el("span", { role: "status" });
  const apply = () => {
    const typed = box.value.trim();
    const tests = typed.toLowerCase().split(/\s+/).filter(Boolean).map((word) => wordTest(word, rows, fields));
    const kept = rows.filter((row) => tests.every((test) => test(row)));
    status.className = typed ? "" : "soft";
    status.textContent = typed
      ? `Filter \u201c${typed}\u201d: ${grouped.format(kept.length)} of ${count(rows.length, "row")}, in ${scope}.`
      : `No filter: ${count(rows.length, "row")}.`;
    clear.hidden = !typed;
    show(kept);
  };
  const box = el("input", { type: "search", placeholder: "Filter by name, op, type, kernel, run\u2026", "aria-label": "Filter", input: apply });
  const clear = el("button", { class: "link", click: () => { box.value = ""; apply(); box.focus(); } }, "Clear");
  apply();
  return el("div", { id: "filter" }, box, status, " ", clear);
}

// A table that is too wide for the window becomes cards, whose cells are labelled with their titles.
function fitTable(table) {
  if (table.offsetWidth > table.parentNode.clientWidth + 1) table.classList.add("cards");
}

let fittedWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth === fittedWidth) return;
  fittedWidth = innerWidth;
  const tables = document.querySelectorAll(".listing");
  tables.forEach((table) => table.classList.remove("cards"));
  tables.forEach(fitTable);
});

// A sortable table that draws a page of rows at a time. A column is {title, name, show, kind}: `name`
// is the field that it sorts by. `detail` makes what a row opens.
class Listing {
  static pageRows = 100;
  static collator = new Intl.Collator("en", { numeric: true });

  constructor(rows, columns, detail) {
    Object.assign(this, { columns: columns.filter(Boolean), detail, order: null });
    this.heads = this.columns.map((column) =>
      el("th", { class: column.kind }, el("button", { click: () => this.sort(column) }, column.title)));
    this.body = el("tbody");
    const more = () => {
      const first = this.lines.length;
      this.extend();
      this.lines[first].focus();
    };
    this.more = el("button", { class: "more", click: more }, "Show more");
    const table = el("table", { class: "listing" }, el("thead", {}, el("tr", {}, this.heads)), this.body);
    this.node = el("div", {}, el("div", { class: "scroll" }, table), this.more);
    this.show(rows);
  }

  sort(column) {
    const first = column.kind === "number" ? -1 : 1;
    this.order = { column, sign: this.order?.column === column ? -this.order.sign : first };
    this.heads.forEach((head) => head.removeAttribute("aria-sort"));
    this.heads[this.columns.indexOf(column)]
      .setAttribute("aria-sort", this.order.sign > 0 ? "ascending" : "descending");
    this.show(this.rows);
  }

  compare(a, b) {
    const [x, y] = [a[this.order.column.name], b[this.order.column.name]];
    if (x == null || y == null) return Number(x == null) - Number(y == null);
    return this.order.sign * (typeof x === "number" ? x - y : Listing.collator.compare(x, y));
  }

  // `guest` is a row to put first, although it is not among `rows`.
  show(rows, guest) {
    this.rows = rows;
    this.shown = [...rows];
    if (this.order) this.shown.sort((a, b) => this.compare(a, b));
    if (guest) this.shown.unshift(guest);
    this.lines = [];
    this.body.replaceChildren();
    this.extend();
    if (guest) this.lines[0].firstChild.prepend(span("tag", "outside the filter"), " ");
  }

  extend() {
    const start = this.lines.length;
    for (const row of this.shown.slice(start, start + Math.max(Listing.pageRows, start))) {
      const cells = this.columns.map(({ title, name, show, kind }) =>
        el("td", { class: kind, "data-title": title }, show ? show(row[name], row) : row[name]));
      const line = el("tr", { tabindex: this.detail ? 0 : -1 }, cells);
      if (this.detail) {
        const toggle = () => this.toggle(line, row);
        // Dragging over a config to copy it also ends in a click.
        const click = () => (getSelection().isCollapsed || !line.contains(getSelection().anchorNode)) && toggle();
        fill(line, { class: "opens", "aria-expanded": false, click, keydown: onPress(toggle) }, []);
      }
      this.lines.push(line);
      this.body.append(line);
    }
    this.more.hidden = this.lines.length === this.shown.length;
    // A new listing is on the page, and so can be measured, only once its maker has returned.
    queueMicrotask(() => fitTable(this.body.parentNode));
  }

  toggle(line, row) {
    const opens = line.classList.toggle("open");
    line.setAttribute("aria-expanded", opens);
    if (!opens) return line.nextSibling.remove();
    line.after(el("tr", { class: "detail" }, el("td", { colspan: this.columns.length }, this.detail(row))));
  }

  // Opens a row and moves the focus to it. Escape then returns to where the focus was.
  reveal(row) {
    const origin = document.activeElement;
    if (!this.shown.includes(row)) this.show(this.rows, row);
    const index = this.shown.indexOf(row);
    while (this.lines.length <= index) this.extend();
    const line = this.lines[index];
    if (!line.classList.contains("open")) this.toggle(line, row);
    line.onkeydown = line.nextSibling.onkeydown = (event) => event.key === "Escape" && origin.focus();
    line.focus({ preventScroll: true });
    line.scrollIntoView({ block: "start" });
  }
}
