// The reader's work on this page, kept in this browser.
//
// An edit is filed under the code that it replaced, since a cell's place can change from one edition
// to the next. One whose code is no longer in the book is "stranded", and kept until it is discarded.

// A host may serve a page with or without its ending.
const KEY = `metricbook:${window.edition.englishPath.replace(/\.html$/, "")}`;

let unsaved; // The work, if the browser refuses to store it.

function read() {
  let text;
  try {
    text = localStorage.getItem(KEY);
    const { edits, passed } = unsaved ?? JSON.parse(text) ?? { edits: [], passed: [] };
    return { edits: [...edits], passed: [...passed] };
  } catch {
    return unsaved ?? { edits: text ? [{ source: text }] : [], passed: [] };
  }
}

/** Each change starts from what is stored, which another tab may have added to. */
function change(changes) {
  const work = read();
  Object.assign(work, changes(work));
  try {
    if (work.edits.length || work.passed.length) localStorage.setItem(KEY, JSON.stringify(work));
    else localStorage.removeItem(KEY);
    unsaved = undefined;
  } catch {
    unsaved = work;
  }
}

/** The saved work of a page whose cells' code in the book is `originals`. */
export function savedWork(originals) {
  // Two cells may have the same code.
  const places = originals.map((original, cell) => ({
    original,
    copy: originals.slice(0, cell).filter((other) => other === original).length,
  }));
  const cellOf = (edit) => places.findIndex(({ original, copy }) => edit.original === original && edit.copy === copy);
  const isStranded = (edit) => cellOf(edit) < 0;

  return {
    sources() {
      const { edits } = read();
      return originals.map((original, cell) => edits.find((edit) => cellOf(edit) === cell)?.source ?? original);
    },
    stranded: () => read().edits.filter(isStranded).map((edit) => edit.source),
    passed: () => read().passed,
    isRefused: () => unsaved !== undefined,
    saveEdit(cell, source) {
      const edit = source === originals[cell] ? [] : [{ ...places[cell], source }];
      change(({ edits }) => ({ edits: [...edits.filter((other) => cellOf(other) !== cell), ...edit] }));
    },
    savePass: (exercise) => change(({ passed }) => ({ passed: [...new Set([...passed, exercise])] })),
    reset: () => change(({ edits }) => ({ edits: edits.filter(isStranded), passed: [] })),
    discardStranded: () => change(({ edits }) => ({ edits: edits.filter((edit) => !isStranded(edit)) })),
    onChangeElsewhere: (listener) => addEventListener("storage", ({ key }) => key === KEY && listener()),
  };
}
