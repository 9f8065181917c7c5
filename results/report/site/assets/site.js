// Filters and ages. Every page is complete without them.
// @ts-check
"use strict";

/**
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(parent, selector) {
  return Array.from(parent.querySelectorAll(selector));
}

/** The page holds dates, because an age would be wrong by the time it is read. */
function showAges() {
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  for (const time of all(document, "time")) {
    const day = time.getAttribute("datetime") ?? "";
    const days = Math.floor((Date.now() - Date.parse(day)) / 86_400_000);
    if (days < 0) continue;
    const age = days < 60 ? words.format(-days, "day") : words.format(-Math.floor(days / 30.4 + 0.05), "month");
    time.title = day;
    time.textContent = time.closest(".sheet") ? age : `${day} (${age})`;
  }
}

/**
 * @param {HTMLElement[]} cells
 * @returns {boolean}
 */
function differ(cells) {
  return new Set(cells.map((cell) => cell.dataset.state)).size > 1;
}

/**
 * The rows of a sheet's scores and the columns of its matrix are the same parsers, in the same order.
 * @param {HTMLElement} sheet
 * @param {(parser: HTMLElement) => boolean} wanted
 * @param {boolean} onlyDifferences
 */
function filterSheet(sheet, wanted, onlyDifferences) {
  const parsers = all(sheet, ".scores tbody tr");
  for (const parser of parsers) parser.hidden = !wanted(parser);

  for (const heading of all(sheet, "th[data-topic]")) {
    const topic = `[data-topic="${heading.dataset.topic}"]`;
    const alike = !differ(all(sheet, `tr:not([hidden]) td${topic}`));
    for (const cell of all(sheet, topic)) cell.hidden = onlyDifferences && alike;
  }
  for (const row of all(sheet, ".matrix thead tr, .matrix .compared")) {
    all(row, ".upright, .cell").forEach((cell, i) => (cell.hidden = parsers[i].hidden));
    row.hidden = onlyDifferences && row.matches(".compared") && !differ(all(row, ".cell:not([hidden])"));
  }
  for (const feature of all(sheet, ".matrix tbody")) {
    feature.hidden = !feature.querySelector(".compared:not([hidden])");
    feature.querySelector("[colspan]")?.setAttribute("colspan", String(parsers.filter(wanted).length));
  }
}

/**
 * The filters live in the address, so that a view can be linked to.
 * @param {HTMLFormElement} form
 */
function enableFilters(form) {
  const parsers = all(document, ".scores tbody tr");
  const tickOf = (/** @type {HTMLElement} */ parser) => /** @type {HTMLInputElement} */ (parser.querySelector("input"));
  const asked = new URLSearchParams(location.search);
  form.language.value = asked.get("language") ?? "";
  if (form.language.selectedIndex < 0) form.language.value = "";
  form.differences.checked = asked.has("differences");
  form.ticked.checked = asked.has("ticked");
  for (const parser of parsers) {
    tickOf(parser).hidden = false;
    tickOf(parser).checked = asked.getAll("ticked").includes(parser.dataset.parser ?? "");
  }

  const apply = () => {
    const ticked = parsers.filter((parser) => tickOf(parser).checked);
    form.ticked.disabled = ticked.length === 0;
    form.ticked.checked &&= ticked.length > 0;
    const inLanguage = (/** @type {HTMLElement} */ parser) => ["", parser.dataset.language].includes(form.language.value);
    const wanted = (/** @type {HTMLElement} */ parser) => inLanguage(parser) && (!form.ticked.checked || ticked.includes(parser));
    for (const sheet of all(document, ".sheet")) filterSheet(sheet, wanted, form.differences.checked);
    for (const notRun of all(document, "li[data-language]")) notRun.hidden = !inLanguage(notRun);

    const rows = all(document, ".compared");
    const shownRows = rows.filter((row) => !row.hidden);
    const query = new URLSearchParams();
    if (form.language.value) query.set("language", form.language.value);
    if (form.differences.checked) query.set("differences", "on");
    if (form.ticked.checked) ticked.forEach((parser) => query.append("ticked", parser.dataset.parser ?? ""));
    form.shown.value = query.size ? `${parsers.filter(wanted).length} of ${parsers.length} parsers, ${shownRows.length} of ${rows.length} requirements` : "";
    history.replaceState(null, "", location.pathname + (query.size ? `?${query}` : "") + location.hash);
    for (const tab of all(document, ".tabs a")) /** @type {HTMLAnchorElement} */ (tab).search = String(query);
  };
  document.addEventListener("change", apply);
  form.hidden = false;
  apply();
}

showAges();
const filters = document.forms.namedItem("filters");
if (filters) enableFilters(filters);
