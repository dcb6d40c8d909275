// The built page's host for step pictures: a slider and three buttons over ready-made frames.
"use strict";

/**
 * Give `figure` its controls. `load({control, count, start, frame})` shows a picture, where
 * `frame(step)` gives [picture, sentence, value], or a promise of that. `onFrame` sees each one shown.
 */
function mountStepper(figure, onFrame) {
  const controls = document.createElement("div");
  controls.className = "controls";
  controls.innerHTML = `
    <label><span></span> <output aria-hidden="true"></output><input type="range" min="0"></label>
    <button type="button">&larr;</button>
    <button type="button">&rarr;</button>
    <button type="button" class="play"></button>`;
  figure.prepend(controls);
  const [name, value, slider, previous, next, play] =
    controls.querySelectorAll("span, output, input, button");
  previous.setAttribute("aria-label", gettext("Previous step"));
  next.setAttribute("aria-label", gettext("Next step"));
  const [picture, says] = [".picture", ".says"].map((part) => figure.querySelector(part));
  let steps, timer;
  let latest = 0;

  async function show(wanted) {
    const step = Math.max(0, Math.min(wanted, steps.count - 1));
    const request = ++latest;
    slider.value = step;
    const frame = await steps.frame(step);
    if (!frame || request !== latest) return;
    const scrolled = [...picture.querySelectorAll(".scroll")].map((box) => box.scrollLeft);
    [picture.innerHTML, says.textContent, value.textContent] = frame;
    picture.querySelectorAll(".scroll").forEach((box, i) => (box.scrollLeft = scrolled[i] ?? 0));
    onFrame?.(frame);
    slider.setAttribute("aria-valuetext", frame[2]);
    // Not `disabled`, which would drop the keyboard's focus at either end.
    previous.setAttribute("aria-disabled", step === 0);
    next.setAttribute("aria-disabled", step === steps.count - 1);
  }

  function pause() {
    timer = clearInterval(timer);
    play.textContent = gettext("Play");
  }

  function move(step) {
    pause();
    says.setAttribute("aria-live", "polite");
    show(step);
  }

  function start() {
    const atEnd = () => slider.valueAsNumber === steps.count - 1;
    const advance = () => (atEnd() ? pause() : show(slider.valueAsNumber + 1));
    if (atEnd()) show(0);
    play.textContent = gettext("Pause");
    timer = setInterval(advance, Math.max(300, Math.min(20000 / steps.count, 1400)));
  }

  slider.addEventListener("input", () => move(slider.valueAsNumber));
  previous.addEventListener("click", () => move(slider.valueAsNumber - 1));
  next.addEventListener("click", () => move(slider.valueAsNumber + 1));
  play.addEventListener("click", () => (timer ? pause() : start()));
  controls.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && event.target !== slider) move(slider.valueAsNumber + by);
  });

  return function load(loaded) {
    pause();
    steps = loaded;
    name.textContent = steps.control;
    slider.setAttribute("aria-label", steps.control);
    slider.max = steps.count - 1;
    controls.hidden = steps.count < 2;
    return show(steps.start);
  };
}

/** Step through the frames that are stored inside `figure`. */
function mountStored(figure) {
  const { frames, playground, ...steps } = JSON.parse(figure.querySelector("script").textContent);
  mountStepper(figure)({ ...steps, count: frames.length, frame: (step) => frames[step] });
  if (playground) {
    const link = document.createElement("a");
    link.className = "try";
    link.href = `${document.documentElement.dataset.content_root}chapters/playground.html#${playground}`;
    link.textContent = gettext("Try your own example");
    (figure.querySelector("figcaption") ?? figure).append(" ", link);
  }
}

document.addEventListener("DOMContentLoaded", () => {
  document.querySelectorAll(".mb-steps").forEach(mountStored);
});
