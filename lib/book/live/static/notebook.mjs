// Downloads the chapter's notebook with the reader's edits in it.

const blank = { execution_count: null, outputs: [] };

function strandedCells(sources) {
  const heading = gettext("## Your edits to an earlier edition\n\nThe cells that they belonged to have since changed.");
  const code = sources.map((source, i) => ({ cell_type: "code", id: `earlier-${i}`, metadata: {}, source, ...blank }));
  return code.length ? [{ cell_type: "markdown", id: "earlier", metadata: {}, source: heading }, ...code] : [];
}

export async function downloadNotebook(page, cells, stranded) {
  const response = await fetch(`${document.documentElement.dataset.content_root}_sources/${page}.ipynb`);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const notebook = await response.json();
  const lost = [];
  for (const cell of cells) {
    const stored = notebook.cells.find(({ id }) => id === cell.about.id);
    // The site may have been published anew since this page was opened.
    if ([stored?.source].flat().join("") !== cell.about.source) {
      if (cell.edited) lost.push(cell.source);
      continue;
    }
    if (cell.edited) Object.assign(stored, { source: cell.source, metadata: { ...stored.metadata, jupyter: {} } });
    // The stored output is of the book's code.
    if (cell.edited || cell.needs.some((number) => cells[number].edited)) Object.assign(stored, blank);
  }
  notebook.cells.push(...strandedCells([...stranded, ...lost]));
  window.metricbook.saveNotebook(JSON.stringify(notebook, null, 1), `${page.split("/").pop()}.ipynb`);
}
