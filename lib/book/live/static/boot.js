// Makes a chapter's cells live or, where no Python can run, says why.
"use strict";

document.addEventListener("DOMContentLoaded", async () => {
  const chapter = JSON.parse(document.querySelector("#mb-cells script").textContent);
  const note = document.createElement("p");
  note.className = "mb-panel";
  if (chapter.obstacle) {
    note.textContent = gettext('This copy of the book cannot run its cells: {obstacle} when it was built. It needs npm and the network once; then run "metricbook build" again.', chapter);
  } else if (location.protocol === "file:") {
    note.textContent = gettext('To run its cells this page needs a web server, since a browser runs no Python from a file. Run "python3 start.py" or "metricbook read".');
  } else {
    (await import("./page.mjs")).mountPage(chapter);
    return;
  }
  document.querySelector("article div.cell").before(note);
});
