// Joins a chapter's cells, the reader's saved work and the panels. It loads no Python and no editor.
import { Cell } from "./cell.mjs";
import { downloadNotebook } from "./notebook.mjs";
import { exercisePanel, pagePanel, strandedPanel } from "./panels.mjs";
import * as python from "./python.mjs";
import { savedWork } from "./saved.mjs";

export function mountPage(chapter) {
  const originals = chapter.cells.map((about) => about.source);
  const setup = chapter.cells.flatMap((about, number) => (about.setup ? [number] : []));
  const saved = savedWork(originals);
  const cells = [];

  const page = {
    cells,
    originals,
    refresh,
    sources: () => cells.map((cell) => cell.source),
    request: (cell, sources) => ({ cell, sources, originals, setup }),
    isSaving: () => !saved.isRefused(),
    hasPassed: (cell) => Boolean(cell.about.exercise) && saved.passed().includes(cell.about.exercise),
    onPass: (cell) => saved.savePass(cell.about.exercise),
    onNeeds: (needs) => cells.forEach((cell) => (cell.needs = needs[cell.number])),
    onEdit(cell) {
      saved.saveEdit(cell.number, cell.source);
      refresh();
    },
  };
  document.querySelectorAll("article div.cell").forEach((root, number) => {
    cells.push(new Cell(root, number, chapter.cells[number], page));
  });

  const download = () => downloadNotebook(chapter.page, cells, saved.stranded());
  const runAll = () => cells.filter((cell) => cell.code).forEach((cell) => cell.run());
  const panels = [
    pagePanel(cells, saved, { runAll, stop: python.stop, download, reset }),
    exercisePanel(cells, page.hasPassed),
    strandedPanel(saved, download),
  ];

  function refresh() {
    cells.forEach((cell) => cell.refresh());
    panels.forEach((update) => update());
  }

  function restore() {
    saved.sources().forEach((source, number) => cells[number].code?.write(source));
    refresh();
  }

  function reset() {
    const hasWork = cells.some((cell) => cell.edited || page.hasPassed(cell));
    if (hasWork && !confirm(gettext("Reset this page? Your edits to it, and its passed exercises, will be forgotten."))) return;
    python.stop();
    saved.reset();
    cells.forEach((cell) => cell.reset());
    refresh();
  }

  saved.onChangeElsewhere(restore);
  addEventListener("beforeunload", (event) => saved.isRefused() && cells.some((cell) => cell.edited) && event.preventDefault());
  restore();
  document.documentElement.dataset.live = "";
}
