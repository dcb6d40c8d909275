// Glue between the playground's form, its address and the worker. It computes no score.
/* global mountStepper */
"use strict";

const WORKER = new URL(`worker.js?language=${window.edition.language}`, document.currentScript.src);

/** Storage may be full or switched off, and the page then works without it. */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** The form, read and written as the fields of a link. */
function formState(form) {
  const fields = [...form.querySelectorAll("[data-metrics]")].map((holder) => {
    const control = holder.control ?? holder;
    const { metrics } = holder.dataset;
    return { holder, control, metrics: metrics.split(" "), usual: control.value, key: `${control.name} ${metrics}` };
  });

  /** The chosen metric's fields. The others are put out of sight. */
  function read() {
    for (const { holder, control, metrics } of fields) {
      control.disabled = holder.hidden = !metrics.includes(form.elements.metric.value);
    }
    return Object.fromEntries(new FormData(form));
  }

  /** Fill in one metric's fields from a link, and say what could not be. */
  function write(fragment) {
    const given = new URLSearchParams(fragment);
    const metric = given.get("metric") ?? "bleu";
    const offered = [...form.elements.metric].some((radio) => radio.value === metric);
    const unknown = offered ? [] : ["metric"];
    form.elements.metric.value = offered ? metric : "bleu";
    read();
    for (const { control, usual } of fields.filter(({ holder }) => !holder.hidden)) {
      control.value = given.get(control.name) ?? usual;
      if (control.selectedIndex === -1) {
        control.value = usual;
        unknown.push(control.name);
      }
    }
    const names = new Intl.ListFormat(window.edition.language).format(unknown);
    return names && gettext("The link's {names} is not offered here, so the default is shown.", { names });
  }

  function link() {
    const { threshold, ...others } = read();
    return `#${new URLSearchParams(threshold ? { ...others, threshold } : others)}`;
  }

  /** Keep every box, whichever metric it belongs to, for as long as this tab is open. */
  function remember() {
    const boxes = Object.fromEntries(fields.map(({ key, control }) => [key, control.value]));
    withStorage((storage) => storage.setItem(window.edition.englishPath, JSON.stringify(boxes)));
  }

  const saved = withStorage((storage) => JSON.parse(storage.getItem(window.edition.englishPath))) ?? {};
  for (const { key, control, usual } of fields) control.value = saved[key] ?? usual;

  return { read, write, link, remember };
}

/** Start Python. `ask` sends one request at a time, and drops one that a newer has overtaken. */
function startPython(onStatus, onReady) {
  const worker = new Worker(WORKER, { type: "module" });
  let running, waiting;

  function sendNext() {
    [running, waiting] = [waiting, undefined];
    if (running) worker.postMessage(running.request);
  }

  function ask(request) {
    return new Promise((resolve) => {
      waiting?.resolve(undefined);
      waiting = { request, resolve };
      if (!running) sendNext();
    });
  }

  const fail = (cause) => onStatus(gettext("Python could not load ({cause}). Reload the page to try again.", { cause }));
  worker.onerror = (event) => fail(event.message ?? gettext("the worker did not start"));
  worker.onmessage = ({ data }) => {
    if (data.stage) onStatus(gettext(data.stage, data.fields), data.done);
    else if (data.failed) fail(data.failed);
    else if (data.ready) onReady(ask);
    else {
      running.resolve(data.crash ? { error: gettext("Python stopped on this input: {crash}", data) } : data);
      sendNext();
    }
  };
}

function mountPlayground(root) {
  const [form, problem, progress, status, answer, score, call] = [
    "form", ".problem", "progress", ".status span", ".answer", ".score", ".call",
  ].map((part) => root.querySelector(part));
  const prepared = JSON.parse(root.querySelector("script").textContent);
  const state = formState(form);
  const { threshold } = form.elements;
  const load = mountStepper(root.querySelector("figure"), (frame) => {
    [score.textContent, call.textContent] = frame.slice(3);
    if ("busy" in root.dataset || threshold.disabled) return; // Only a reader's move counts.
    threshold.value = frame[5];
    saveSoon();
  });
  let ask;
  let edits = 0;
  let linkProblem = "";

  function setStatus(text, done) {
    status.textContent = text;
    progress.hidden = done === undefined;
    progress.value = done ?? 0;
  }

  function preparedAnswer(fields) {
    const same = (other) => Object.entries(fields).every(([name, text]) => other[name] === text);
    const found = prepared.find((candidate) => same(candidate.fields));
    // With only its starting frame, there is nothing to slide through until Python is here.
    if (!found || Object.keys(found.frames).length === found.count) return found;
    return { ...found, count: 1, start: 0, frames: [found.frames[found.start]] };
  }

  async function update() {
    const edit = ++edits;
    const fields = state.read();
    root.dataset.busy = "";
    const reply = ask ? await ask({ fields }) : preparedAnswer(fields);
    if (edit !== edits) return;
    const say = (text) => {
      problem.textContent = text;
      problem.hidden = !text;
    };
    say(reply?.error || reply?.note || linkProblem);
    // An old score beside new text would be a wrong score.
    answer.hidden = !reply?.frames;
    const frame = async (step) =>
      reply.frames[step] ?? (edit === edits ? (await ask({ step }))?.frame : undefined);
    if (reply?.frames) await load({ ...reply, frame });
    delete root.dataset.busy;
  }

  // The address holds the example that is shown, and gives away no other metric's boxes.
  let example = "";
  let saving;
  function save() {
    if (saving) example = state.link();
    saving = clearTimeout(saving);
    if (example) history.replaceState(null, "", example);
    state.remember();
  }

  function saveSoon() {
    clearTimeout(saving);
    saving = setTimeout(save, 150); // Safari limits how often a page may change its address.
  }

  function followLink() {
    const isExample = location.hash.includes("=");
    if (isExample) {
      example = location.hash;
      saving = clearTimeout(saving);
    }
    // A link to a heading has scrolled the page by now, so the example can have the address back.
    if (isExample || !edits) {
      linkProblem = state.write(example.slice(1));
      update();
    }
    save();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", () => {
    linkProblem = threshold.value = "";
    update();
    saveSoon();
  });
  root.addEventListener("focusout", save); // The reader may be on the way to the other edition.
  addEventListener("hashchange", followLink);
  followLink();

  if (root.dataset.obstacle) {
    setStatus(gettext('This copy of the book has no Python to score your edits: {obstacle} when it was built. It needs npm and the network once; then run "metricbook build" again.', root.dataset));
  } else if (location.protocol === "file:") {
    setStatus(gettext('To score your edits this page needs a web server, since a browser runs no Python from a file. Run "python3 start.py" or "metricbook read".'));
  } else {
    startPython(setStatus, (asker) => {
      ask = asker;
      root.dataset.ready = "";
      setStatus(gettext("Python is running in your browser. Edit anything above."));
      update();
    });
  }
}

document.addEventListener("DOMContentLoaded", () => mountPlayground(document.querySelector(".mb-playground")));
