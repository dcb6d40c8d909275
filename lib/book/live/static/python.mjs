// The page's side of the worker: a queue of runs. Python is loaded by the first of them.

let worker;
const queue = []; // The first is running.

function finish(outcome) {
  queue.shift().resolve(outcome);
  sendNext();
}

function onMessage({ data }) {
  if (data.failed) stop({ failed: gettext(data.failed, data.fields) });
  else if (data.finished) finish(data);
  else queue[0].listen(data);
}

function sendNext() {
  if (!queue.length) return;
  if (!worker) {
    worker = new Worker(new URL(`worker.js?language=${window.edition.language}`, import.meta.url), { type: "module" });
    worker.onmessage = onMessage;
    worker.onerror = () => stop({ failed: gettext("Python could not load. Check the connection, and run the cell again.") });
  }
  worker.postMessage(queue[0].request());
}

/**
 * Run a cell in its turn. `request()` is called when that comes, and `listen` hears session.py's messages.
 * The promise gives `{finished}`, `{stopped}`, `{failed}`, or `{cancelled}` if the turn never came.
 */
export function run(request, listen) {
  return new Promise((resolve) => {
    if (queue.push({ request, listen, resolve }) === 1) sendNext();
  });
}

/** A static site cannot interrupt a worker, so this ends it. The next run starts another. */
export function stop(outcome = { stopped: true }) {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = undefined;
  queue.splice(0).forEach(({ resolve }, place) => resolve(place ? { cancelled: true } : outcome));
}
