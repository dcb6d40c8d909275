// Above an assignment in JupyterLite: saves as the student types, and downloads what to hand in.
/* global metricbook */
"use strict";

(async () => {
  const SAVE_AFTER = 400; // Milliseconds with no change.
  const part = (id) => document.querySelector(`#student-bar #${id}`);
  const pause = (time) => new Promise((resume) => setTimeout(resume, time));

  // The page holds the messages, in its own language.
  const say = (id, message) => (part(id).textContent = part(id).dataset[message]);
  // Jupyter lays out its window by hand, and must hear when the bar takes more or less of it.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(document.querySelector("#student-bar"));

  // Jupyter by itself saves every two minutes, and a phone closes a tab without asking.
  function saveAsItChanges(context) {
    let timer = null;
    let saves = Promise.resolve();
    function report(isSaved) {
      if (!isSaved) say("notice", "unsaved");
      else if (!timer) say("saving", "saved");
      return isSaved;
    }
    const save = () =>
      (saves = saves
        .then(() => context.save())
        .then(() => true, () => false)
        .then(report));
    context.model.contentChanged.connect(() => {
      say("saving", "saving");
      clearTimeout(timer);
      timer = setTimeout(() => {
        timer = null;
        save();
      }, SAVE_AFTER);
    });
    document.addEventListener("visibilitychange", () => context.model.dirty && save());
    return save;
  }

  // The checks' links, and Jupyter's own File > Download, need the site's real address.
  function correctAddress(model) {
    const built = metricbook.addressIn(model.toString());
    const cell = model.sharedModel.cells.find(({ id }) => id === "metricbook-install");
    if (built !== metricbook.site) cell?.setSource(cell.getSource().replaceAll(built, metricbook.site));
  }

  // The cells that set the language and load the checks are easy to miss: the arrow keys skip a fold.
  async function prepareEachKernel({ model, sessionContext }) {
    const setup = model.sharedModel.cells.filter(({ id }) => /^metricbook-(language|checks)$/.test(id));
    const sources = setup.map((cell) => cell.getSource()).join("\n");
    const code = `get_ipython().Completer.use_jedi = False\n${sources}`; // See python.mjs.
    const load = () => sessionContext.session?.kernel?.requestExecute({ code, silent: true });
    let isRestarting = false;
    await sessionContext.ready;
    load();
    sessionContext.statusChanged.connect((_, status) => {
      if (status.endsWith("restarting")) isRestarting = true;
      if (status !== "idle") return;
      if (isRestarting) load();
      isRestarting = false;
      part("starting")?.remove();
    });
  }

  /** The notebook as the site has it today, or nothing if it is one that the student made. */
  async function published(path) {
    const file = `../files/${path.split("/").map(encodeURIComponent).join("/")}`;
    const response = await fetch(file, { cache: "no-cache" }).catch(() => null);
    return response?.ok ? response.json() : null;
  }

  while (!window.jupyterapp?.shell.currentWidget?.context) await pause(100);
  const { context } = window.jupyterapp.shell.currentWidget;
  await context.ready;
  const { model, path } = context;
  const save = saveAsItChanges(context);
  correctAddress(model);
  prepareEachKernel(context);

  function download(name) {
    const notebook = model.toJSON();
    // No other Jupyter has this one's kernel.
    notebook.metadata.kernelspec = { display_name: "Python 3", language: "python", name: "python3" };
    metricbook.saveNotebook(JSON.stringify(notebook, null, 1), name);
  }
  const name = path.split("/").pop();
  part("download").onclick = () => download(name);
  part("download").disabled = false;

  const original = await published(path);
  if (!original) return;
  part("start-again").onclick = async () => {
    if (!confirm(part("start-again").dataset.confirm)) return;
    download(name.replace(/\.ipynb$/, "-earlier.ipynb"));
    model.fromJSON(original);
    if (await save()) location.reload(); // Python must forget the earlier answers and checks too.
  };
  part("start-again").disabled = false;
  if (original.metadata.metricbook_edition !== model.getMetadata("metricbook_edition")) {
    say("notice", "changed");
  }
})();
