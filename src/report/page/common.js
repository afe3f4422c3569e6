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

// A sortable table that draws a page of rows at a time. A column is {title, name, show, kind}: `name`
// is the field that it sorts by. `search` lists the fields that a search box looks in, and `detail`
// makes what a row opens.
class Listing {
  static pageRows = 100;
  static collator = new Intl.Collator("en", { numeric: true });

  constructor(rows, columns, { search, detail } = {}) {
    Object.assign(this, { rows, columns: columns.filter(Boolean), search, detail, order: null });
    this.box = search && el("input", {
      type: "search", placeholder: "Search", "aria-label": "Search", input: () => this.draw(),
    });
    this.status = span("soft");
    this.heads = this.columns.map((column) =>
      el("th", { class: column.kind }, el("button", { click: () => this.sort(column) }, column.title)));
    this.body = el("tbody");
    this.more = el("button", { class: "more", click: () => this.extend() }, "Show more");
    const table = el("table", {}, el("thead", {}, el("tr", {}, this.heads)), this.body);
    this.node = el("div", {}, this.box, search && this.status, el("div", { class: "scroll" }, table), this.more);
    this.draw();
  }

  sort(column) {
    const first = column.kind?.includes("number") ? -1 : 1;
    this.order = { column, sign: this.order?.column === column ? -this.order.sign : first };
    this.heads.forEach((head) => head.removeAttribute("aria-sort"));
    this.heads[this.columns.indexOf(column)]
      .setAttribute("aria-sort", this.order.sign > 0 ? "ascending" : "descending");
    this.draw();
  }

  compare(a, b) {
    const [x, y] = [a[this.order.column.name], b[this.order.column.name]];
    if (x == null || y == null) return Number(x == null) - Number(y == null);
    return this.order.sign * (typeof x === "number" ? x - y : Listing.collator.compare(x, y));
  }

  draw() {
    const words = this.box?.value.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
    this.shown = this.rows.filter((row) => {
      const text = words.length ? this.search.map((name) => row[name]).join(" ").toLowerCase() : "";
      return words.every((word) => text.includes(word));
    });
    if (this.order) this.shown.sort((a, b) => this.compare(a, b));
    this.status.textContent = `${grouped.format(this.shown.length)} of ${grouped.format(this.rows.length)}`;
    this.lines = [];
    this.body.replaceChildren();
    this.extend();
  }

  extend() {
    const start = this.lines.length;
    for (const row of this.shown.slice(start, start + Math.max(Listing.pageRows, start))) {
      const cells = this.columns.map(({ name, show, kind }) =>
        el("td", { class: kind }, show ? show(row[name], row) : row[name]));
      const line = el("tr", {}, cells);
      if (this.detail) {
        const toggle = () => this.toggle(line, row);
        fill(line, { class: "opens", tabindex: 0, click: toggle, keydown: (event) => event.key === "Enter" && toggle() }, []);
      }
      this.lines.push(line);
      this.body.append(line);
    }
    this.more.hidden = this.lines.length === this.shown.length;
  }

  toggle(line, row) {
    if (!line.classList.toggle("open")) return line.nextSibling.remove();
    const colspan = this.heads.filter((head) => head.offsetWidth > 0).length;
    line.after(el("tr", { class: "detail" }, el("td", { colspan }, this.detail(row))));
  }

  reveal(row) {
    this.box.value = row[this.search[0]];
    this.draw();
    const index = this.shown.indexOf(row);
    while (this.lines.length <= index) this.extend();
    this.toggle(this.lines[index], row);
    this.lines[index].scrollIntoView({ block: "center" });
  }
}
