// Starts Python in a worker, with NumPy and lib. Any other package comes when it is imported.
import { download, loadPyodide } from "./loader.mjs";

const DOWNLOADING = 0.6; // of the progress bar

/** Marks a message for the catalogue. A worker has none, so its page translates what it is sent. */
export const N_ = (message) => message;

/** Python's `import` cannot wait for a promise. A worker, unlike a page, may block instead. */
function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/**
 * `report(stage, done, fields)` hears what is happening, and how far along the start is, from 0 to 1.
 * Python speaks the language that the worker's address names.
 */
export async function startPython(report) {
  const language = new URLSearchParams(location.search).get("language") ?? "en";
  const lockFileContents = await (await download("pyodide-lock.json")).text();
  const { size, packages } = JSON.parse(lockFileContents);
  const first = [packages.numpy, packages.metricbook];
  const total = first.reduce((sum, wheel) => sum + wheel.size, size);
  let arrived = 0;

  function onBytes(count) {
    arrived += count;
    const [part, whole] = [arrived, total].map((bytes) => Math.round(bytes / 1e6));
    const stage = arrived < total ? N_("Loading Python: {part} of {whole} MB…") : N_("Starting Python…");
    report(stage, DOWNLOADING * Math.min(1, arrived / total), { part, whole });
  }

  const [pyodide, ...wheels] = await Promise.all([
    loadPyodide({ lockFileContents, onBytes, env: { METRICBOOK_LANGUAGE: language } }),
    ...first.map(async (wheel) => (await download(wheel.file_name, onBytes)).arrayBuffer()),
  ]);
  report(N_("Starting NumPy…"), 0.75);
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const wheel of wheels) pyodide.unpackArchive(wheel, "zip", { extractDir });
  pyodide.runPython("import importlib; importlib.invalidate_caches(); import numpy");
  report(N_("Starting the metrics…"), 0.9);
  pyodide.pyimport("lib.book.live.on_demand").install(lockFileContents, (name) => {
    report(N_("Loading {name}…"), undefined, { name: name.split("-")[0] });
    return downloadNow(name);
  });
  // Now, or an error could not be worded once the connection is lost.
  if (language !== "en") pyodide.pyimport("lib.locale.catalogues").package_words(language);
  return pyodide;
}
