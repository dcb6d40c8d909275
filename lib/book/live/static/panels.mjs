// The boxes that speak of the whole page. Each function adds one, and gives a function that updates it.
import { button, element, preformatted } from "./dom.mjs";

const INVITATION = gettext("You can edit and run the code on this page. It runs in your browser, and the first run downloads Python (under 20 MB).");

function aboutEdits(count, saved) {
  if (saved.isRefused()) {
    return ngettext(
      "You have made edits in {n} cell. This browser does not let the page save them, so download them before you leave.",
      "You have made edits in {n} cells. This browser does not let the page save them, so download them before you leave.",
      count,
    );
  }
  return ngettext(
    "You have made edits in {n} cell. They are kept in this browser alone, until you download them as a notebook.",
    "You have made edits in {n} cells. They are kept in this browser alone, until you download them as a notebook.",
    count,
  );
}

/** Above the first cell: what the reader can do, and the buttons for the whole page. */
export function pagePanel(cells, saved, { runAll, stop, download, reset }) {
  const words = element("span");
  const problem = element("span", "problem");
  problem.role = "alert";
  const save = button("", "", () =>
    download().then(
      () => (problem.textContent = ""),
      () => (problem.textContent = gettext("The notebook could not be fetched. Check the connection, and try again.")),
    ),
  );
  const isBusy = () => cells.some((cell) => cell.busy);
  const run = button("run", "", () => (isBusy() ? stop() : runAll()));
  const buttons = element("div", "mb-bar", run, save, button("", gettext("Reset the page"), reset));
  const panel = element("div", "mb-panel", element("p", "", words, " ", problem), buttons);
  cells[0].root.before(panel);

  return () => {
    panel.classList.toggle("mb-busy", isBusy());
    run.textContent = isBusy() ? gettext("Stop") : gettext("Run all");
    const edited = cells.filter((cell) => cell.edited).length;
    words.textContent = edited ? aboutEdits(edited, saved) : INVITATION;
    save.textContent = edited ? gettext("Download my edits") : gettext("Download");
  };
}

/** The number that the question above a starter cell begins with. */
function questionNumber(root) {
  for (let above = root; (above = above.previousElementSibling); ) {
    const number = above.matches("p") && above.firstChild?.nodeName === "STRONG" && /^\d+(?=\.)/.exec(above.textContent);
    if (number) return number[0];
  }
  return undefined;
}

/** Under the exercises' heading: which of them this reader has passed. */
export function exercisePanel(cells, hasPassed) {
  const starters = cells.filter((cell) => cell.about.exercise && cell.code);
  if (!starters.length) return () => {};
  const count = element("span");
  const names = starters.map(({ root }, i) => questionNumber(root) ?? `${i + 1}`);
  const chips = starters.map((cell) => button("", "", () => cell.edit()));
  const heading = starters[0].root.closest("section").querySelector("h1, h2, h3");
  heading.after(element("p", "mb-passes", count, ...chips));

  return () => {
    count.textContent = gettext("Passed: {passed} of {count}", { passed: starters.filter(hasPassed).length, count: starters.length });
    starters.forEach((cell, i) => {
      const passed = hasPassed(cell);
      chips[i].textContent = passed ? `✓ ${names[i]}` : names[i];
      const fields = { number: names[i] };
      chips[i].ariaLabel = passed ? gettext("Exercise {number}, passed", fields) : gettext("Exercise {number}, not passed yet", fields);
      chips[i].className = passed ? "passed" : "";
    });
  };
}

/** At the top: edits to cells that this edition no longer has. */
export function strandedPanel(saved, download) {
  const panel = element("div", "mb-panel mb-stranded");
  document.querySelector("article h1").after(panel);
  let shown;

  function discard() {
    if (!confirm(gettext("Discard your edits to the earlier edition? This cannot be undone."))) return;
    saved.discardStranded();
    update();
  }

  function update() {
    const sources = saved.stranded();
    if (JSON.stringify(sources) === shown) return;
    shown = JSON.stringify(sources);
    panel.hidden = !sources.length;
    if (panel.hidden) return panel.replaceChildren();
    const words = ngettext(
      "The book has changed {n} cell of this page that you had edited. Your code is kept here, to copy back in or to download.",
      "The book has changed {n} cells of this page that you had edited. Your code is kept here, to copy back in or to download.",
      sources.length,
    );
    const buttons = element("div", "mb-bar", button("", gettext("Download as a notebook"), download), button("", gettext("Discard"), discard));
    panel.replaceChildren(element("p", "", words), ...sources.map((source) => preformatted("", source)), buttons);
  }

  return update;
}
