// One code cell: its code, its row of buttons and its output.
import { Code } from "./code.mjs";
import { button, element } from "./dom.mjs";
import { addOutput, finishOutputs } from "./outputs.mjs";
import * as python from "./python.mjs";

export class Cell {
  busy = false;
  #discarded; // The edit that Reset took away, until there is another.
  #runs = 0; // A reset counts too, so that it overtakes a run.

  /** `about` is page.py's account of cell `number`, and `page` is what page.mjs shares among the cells. */
  constructor(root, number, about, page) {
    Object.assign(this, { root, number, about, page, needs: about.needs });
    this.stored = root.querySelector(".cell_output") ?? root.appendChild(element("div", "cell_output"));
    this.output = this.stored;
    this.outputOf = page.originals; // The page's code when the output was made.
    this.note = element("p", "mb-outdated");
    this.stored.before(this.note);
    if (about.obstacle) root.append(element("p", "mb-cannot", gettext("Cannot run in a browser: {obstacle}.", about)));
    else this.#addControls();
  }

  get source() {
    return this.code?.text ?? this.about.source;
  }

  get edited() {
    return this.source !== this.about.source;
  }

  /** Whether the code that the output came from has changed since. */
  get outdated() {
    const cells = [this.number, ...this.needs, ...this.about.needs];
    return cells.some((number) => this.page.cells[number].source !== this.outputOf[number]);
  }

  #addControls() {
    const shown = this.root.querySelector(".cell_input");
    const box = element("div", "mb-code", ...(shown?.children ?? []));
    box.hidden = !shown;
    this.code = new Code(box, this.about.source, {
      label: gettext("Python code of cell {number}. Shift+Enter runs it, and Escape leaves it.", { number: this.number + 1 }),
      onChange: () => this.#onEdit(),
      onRun: () => this.run(),
      onLeave: () => this.runButton.focus(),
      onFailure: () => this.#say(gettext("The editor could not load. Check the connection, and reload the page.")),
    });
    this.runButton = button("run", gettext("Run"), () => (this.busy ? python.stop() : this.run()));
    this.editButton = button("edit", gettext("Edit"), () => this.edit());
    this.resetButton = button("reset", gettext("Reset"), () => this.#resetByHand());
    this.status = element("span", "status");
    this.status.role = "status";
    this.progress = Object.assign(element("progress"), { hidden: true, ariaLabel: gettext("Loading Python") });
    this.marks = element("span", "marks");
    const keys = element("span", "keys", gettext("Shift+Enter runs · Esc leaves"));
    const bar = element("div", "mb-bar", this.runButton, this.editButton, this.resetButton, this.status, keys, this.marks, this.progress);
    this.input = shown ?? element("div", "cell_input");
    this.input.replaceChildren(box, bar);
    if (!shown) this.root.prepend(this.input);
  }

  /** Open the editor at `line`, or else at the first blank to fill. */
  async edit(line) {
    const blank = this.about.exercise ? this.source.indexOf("...") : -1;
    const start = this.source.split("\n").slice(0, line).join("\n").length;
    const place = line ? [start] : blank < 0 ? [] : [blank, blank + 3];
    const opened = this.code.edit(...place);
    this.refresh();
    await opened;
  }

  async run() {
    if (this.busy) return;
    const run = ++this.#runs;
    const area = element("div", "cell_output");
    let sources;
    const request = () => this.page.request(this.number, (sources = this.page.sources()));
    this.busy = true;
    this.#say(gettext("Waiting…"));
    this.page.refresh();
    const outcome = await python.run(request, (message) => run === this.#runs && this.#hear(message, area, sources));
    this.busy = false;
    if (run === this.#runs) this.#finish(outcome, area, sources);
    this.page.refresh();
  }

  #hear({ stage, fields, done, needs, running, output }, area, sources) {
    if (stage) this.#say(gettext(stage, fields), done);
    else if (needs) this.page.onNeeds(needs);
    else if (running === this.number) this.#say(gettext("Running…"));
    else if (!output) this.#say(gettext("Running the cells that it needs: {place} of {count}…", { place: this.needs.indexOf(running) + 1, count: this.needs.length }));
    else {
      this.#show(area, sources);
      addOutput(area, output, this.number, (cell, line) => this.page.cells[cell].reveal(line));
    }
  }

  #finish({ finished, stopped, failed }, area, sources) {
    if (failed) area.append(element("p", "mb-notice", failed));
    if (stopped && area.children.length) area.append(element("p", "mb-notice", gettext("Stopped before the end.")));
    if (finished || (failed && this.output === area)) this.#show(area, sources);
    const verdict = area.querySelector(".mb-verdict");
    if (finished && this.about.exercise && verdict?.matches(".passed")) this.page.onPass(this);
    const result = area.querySelector(".mb-error") ? gettext("Error.") : (verdict?.querySelector("b").textContent ?? gettext("Done."));
    this.#say(finished ? result : stopped ? gettext("Stopped.") : this.output === area ? "" : (failed ?? ""));
    this.status.classList.toggle("shown-below", Boolean(finished) && result !== gettext("Done."));
    finishOutputs(area);
  }

  /** Show a line that an error names. A cell that cannot run has no editor. */
  reveal(line) {
    if (this.code) this.edit(line);
    else this.root.scrollIntoView({ block: "center" });
  }

  /** Back to the book's code and the book's output. */
  reset() {
    this.#runs++;
    this.#discarded = undefined;
    if (this.busy) python.stop();
    this.#show(this.stored, this.page.originals);
    if (!this.code) return;
    this.code.write(this.about.source);
    this.code.box.hidden = this.code.startsHidden;
    this.#say("");
  }

  #resetByHand() {
    const discarded = this.edited ? this.source : undefined;
    if (this.#canUndo) this.code.write(this.#discarded);
    else this.reset();
    this.#discarded = discarded;
    this.page.onEdit(this);
    if (this.resetButton.hidden) this.editButton.focus();
  }

  get #canUndo() {
    return this.#discarded !== undefined && !this.edited;
  }

  #onEdit() {
    this.#discarded = undefined;
    this.page.onEdit(this);
  }

  #show(area, sources) {
    if (area === this.output) return;
    this.output.replaceWith(area);
    [this.output, this.outputOf] = [area, sources];
    this.refresh();
  }

  #say(text, done) {
    if (this.status.textContent !== text) this.status.textContent = text; // Or it is read out again.
    this.status.classList.remove("shown-below");
    this.progress.hidden = done === undefined;
    this.progress.value = done ?? 0;
    this.refresh();
  }

  /** Make the marks and buttons true of the page as it now is. */
  refresh() {
    const outdated = this.outdated;
    if (!this.output.children.length || !outdated) this.note.textContent = "";
    else if (!this.code) this.note.textContent = gettext("Out of date: this is the book's output, from before your edit above.");
    else if (this.source === this.outputOf[this.number]) this.note.textContent = gettext("Out of date: a cell that it needs has changed. Run it again.");
    else this.note.textContent = gettext("Out of date: this cell has changed. Run it again.");
    if (!this.code) return;
    if (outdated && this.status.textContent === gettext("Done.")) this.status.textContent = "";
    const folded = this.code.box.hidden;
    this.root.classList.toggle("mb-busy", this.busy);
    this.root.classList.toggle("mb-edited", this.edited);
    this.root.classList.toggle("mb-folded", folded);
    this.runButton.textContent = this.busy ? gettext("Stop") : this.about.exercise ? gettext("Check") : gettext("Run");
    this.runButton.hidden = folded && !outdated && !this.busy && this.output === this.stored;
    this.editButton.textContent = folded ? gettext("Show the code") : gettext("Edit");
    const isAsInBook = !this.edited && this.output === this.stored && folded === this.code.startsHidden;
    this.resetButton.hidden = isAsInBook && !this.#canUndo;
    this.resetButton.textContent = this.#canUndo ? gettext("Undo the reset") : gettext("Reset");
    const passed = this.page.hasPassed(this);
    this.marks.replaceChildren();
    if (this.edited) this.marks.append(element("span", "edited", this.page.isSaving() ? gettext("Edited") : gettext("Edited, not saved")));
    if (passed) this.marks.append(element("span", "passed", gettext("✓ Passed")));
  }
}
