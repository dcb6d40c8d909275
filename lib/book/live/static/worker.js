// Runs the page's cells in Pyodide, off the page's thread. Every file comes from the site itself.
import { N_, startPython } from "../python/start.mjs";

async function start() {
  const pyodide = await startPython((stage, done, fields) => postMessage({ stage, done, fields }));
  return pyodide.pyimport("lib.book.live.session").Session((json) => postMessage(JSON.parse(json)));
}

const started = start();

onmessage = async ({ data }) => {
  let session;
  try {
    session = await started;
  } catch (error) {
    const failed = N_("Python could not load ({cause}). Check the connection, and run the cell again.");
    postMessage({ failed, fields: { cause: error.message } });
    return;
  }
  try {
    session(JSON.stringify(data));
    postMessage({ finished: true });
  } catch {
    postMessage({ failed: N_("Python ran out of memory, or of room for nested calls. The next run starts it afresh.") });
  }
};
