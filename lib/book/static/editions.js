// Which edition this page is in, and the switch to the same place in the other.
"use strict";

window.edition = (() => {
  const { lang, dataset } = document.documentElement;
  const language = lang.split("-")[0];
  const root = new URL(dataset.content_root, location.href).pathname;
  const englishRoot = language === "en" ? root : root.replace(/[^/]+\/$/, "");

  /** The section that is being read, or nothing at the start of the page. */
  function sectionInView() {
    const top = (part) => part.getBoundingClientRect().top;
    const parts = [...document.querySelectorAll("article :is(section section, dl.py > dt)[id]")];
    // One that a link led to may be too short, or too near the end, to fill the screen.
    const linked = parts.find((part) => part.matches(":target") && top(part) >= 0 && top(part) < innerHeight);
    return linked ?? parts.findLast((part) => scrollY > 0 && top(part) < innerHeight / 3);
  }

  function aim(link) {
    const query = document.querySelector(".mb-search input")?.value;
    const isExample = location.hash.includes("="); // The playground's.
    link.search = query ? new URLSearchParams({ q: query }) : "";
    link.hash = isExample ? location.hash : (sectionInView()?.id ?? "");
  }

  // Not on a click alone, since the link may be copied or opened in a new tab.
  addEventListener("DOMContentLoaded", () => {
    const link = document.querySelector(".mb-language");
    for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, () => aim(link));
  });

  // A reader's work is kept under the English page's path, so that both editions find it.
  return { language, englishPath: englishRoot + location.pathname.slice(root.length) };
})();
