// Draws session.py's outputs, in the markup that the built page gives to stored ones.
/* global markScrollers, mountStored */
import { button, element, preformatted } from "./dom.mjs";

function addText(area, { kind, text }) {
  if (area.lastElementChild?.dataset.kind === kind) {
    area.lastElementChild.querySelector("pre").lastChild.appendData(text);
    return;
  }
  const block = preformatted(kind === "stderr" ? "output stream mb-warning" : "output stream", text);
  block.dataset.kind = kind;
  area.append(block);
}

/** As typesetting.py has it: a long line hangs from its own indent, and may break after a bar. */
function hangingLine(text) {
  const line = element("span", "mb-line", ...text.split(/(?<=\|)/).flatMap((part) => [part, element("wbr")]));
  line.style.setProperty("--indent", `${text.search(/[^ ]|$/)}ch`);
  return text ? line : "";
}

/** Call when no more output will come to `area`. */
export function finishOutputs(area) {
  for (const pre of area.querySelectorAll("[data-kind] pre")) {
    pre.replaceChildren(...pre.textContent.split("\n").flatMap((text) => ["\n", hangingLine(text)]).slice(1));
    if (pre.scrollHeight > pre.clientHeight) pre.tabIndex = 0;
  }
  markScrollers();
}

function addPicture(area, { html }) {
  const block = element("div", "output text_html");
  block.innerHTML = html.replace(/^<style>[^<]*<\/style>/, ""); // The site has the stylesheet.
  area.append(block);
  block.querySelectorAll(".mb-steps").forEach(mountStored);
}

function placeOf(frame, here) {
  const isInFunction = !frame.function.startsWith("<");
  if (frame.cell === here) return isInFunction ? gettext("Line {line}, in {function}", frame) : gettext("Line {line}", frame);
  return isInFunction ? gettext("An earlier cell, line {line}, in {function}", frame) : gettext("An earlier cell, line {line}", frame);
}

function addError(area, { text, frames, cell }, here, goTo) {
  const lines = frames.map((frame) => {
    const place = placeOf(frame, here);
    return element("li", "", button("mb-link", place, () => goTo(frame.cell, frame.line)), element("code", "", frame.code));
  });
  const cause = cell === here ? [] : [element("p", "", gettext("This cell did not run, because one that it needs has an error."))];
  area.append(element("div", "mb-error", ...cause, element("ol", "", ...lines), element("p", "message", text)));
}

/** Add `output` to the `area` of cell number `here`. `goTo(cell, line)` opens a line that an error names. */
export function addOutput(area, output, here, goTo) {
  if (output.kind === "html") addPicture(area, output);
  else if (output.kind === "error") addError(area, output, here, goTo);
  else if (output.kind === "notice") area.append(element("p", "mb-notice", output.text));
  else addText(area, output);
}
