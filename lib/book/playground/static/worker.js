// Runs lib in Pyodide, off the page's thread. Every file comes from the site itself.
import { N_, startPython } from "../python/start.mjs";

async function start() {
  const report = (stage, done, fields) => done !== undefined && postMessage({ stage, done, fields });
  const pyodide = await startPython(report);
  report(N_("Loading WordNet…"), 0.95);
  const handle = pyodide.runPython("from lib.book.playground.answers import RequestHandler; RequestHandler()");
  // The first METEOR reads WordNet. Better now than at the reader's first keystroke.
  handle(JSON.stringify({ fields: { metric: "meteor" } }));
  return handle;
}

start().then(
  (handle) => {
    onmessage = ({ data }) => {
      try {
        postMessage(JSON.parse(handle(JSON.stringify(data))));
      } catch (error) {
        postMessage({ crash: error.message.trim().split("\n").pop() });
      }
    };
    postMessage({ ready: true });
  },
  (error) => postMessage({ failed: error.message }),
);
