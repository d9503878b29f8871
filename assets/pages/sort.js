// A click on a column's heading sorts its table, and a second click turns it round.
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
for (const button of document.querySelectorAll(".sortable th button")) {
  button.onclick = () => {
    const heading = button.parentElement;
    const body = heading.closest("table").tBodies[0];
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    const text = (row) => row.cells[heading.cellIndex].textContent.trim();
    const value = (row) => parseFloat(text(row).replace(",", ".") || "-1");
    const order = heading.classList.contains("number")
      ? (one, other) => value(one) - value(other)
      : (one, other) => collator.compare(text(one), text(other));
    body.append(...[...body.rows].sort((one, other) => sign * order(one, other)));
    for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  };
}
