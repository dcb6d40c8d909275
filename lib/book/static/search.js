// The search page. Pagefind finds the sections; search.py says how they were indexed.
"use strict";

(() => {
  const CONSIDERED = 80; // The best sections, which are then grouped by chapter.
  const PER_CHAPTER = 3;
  const page = document.querySelector(".mb-search");
  const box = page.querySelector("input");
  const status = page.querySelector("[role=status]");
  const results = page.querySelector("#search-results");
  // Pagefind wants every word, and a question has many that its answer lacks.
  const FILLER = /(?<=^|\s)(a|an|the|what|why|how|is|are|do|does|i|to|of|for)(\s+|$)|\?$/gi;
  const CHINESE_FILLER = /什么是|什么叫|是什么|为什么|如何|怎么|怎样|？$/g;
  const HAN = /\p{Script=Han}/u;
  const IS_CHINESE = window.edition.language === "zh";
  const EXCERPT = IS_CHINESE ? 56 : 28; // In words, of which each Chinese character is one.

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  // The index holds Chinese one character at a time.
  const spaced = (text) => text.replace(/\p{Script=Han}/gu, " $& ").replace(/\s+/g, " ").trim();
  const joined = (html) =>
    html
      .replace(/(?<=\p{Script=Han})<\/mark> <mark>(?=\p{Script=Han})/gu, "")
      .replace(/(?<=[\p{Script=Han}(“—](<\/mark>)?) (?=(<mark>)?[\p{Script=Han},.:;)“”—])/gu, "")
      .replace(/ ?([，。；：？！、（）]) ?|(?<=”) (?=(<mark>)?\p{Script=Han})/gu, "$1");
  const termsIn = (words) => words.match(/\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}_-])+/gu) ?? [];

  // For a word that it lacks, Pagefind offers any word that begins it: "z" for "zebra".
  function resembles({ excerpt }, words) {
    const marked = excerpt.match(/(?<=<mark>)[^<]+/g) ?? [words];
    const longest = (terms) => Math.max(...terms.map((term) => term.length));
    return longest(marked) >= Math.min(4, longest(spaced(words).match(/[\p{L}\p{N}]*/gu)));
  }

  async function sectionsWith(pagefind, words) {
    const loose = (await pagefind.search(spaced(words))).results;
    // "p-value" and 召回 are each one term, though the index has their parts too.
    const asPhrase = async (term) =>
      new Map((await pagefind.search(`"${spaced(term)}"`)).results.map((found) => [found.id, found]));
    const whole = !/[\s"]/.test(words) && /\w-\w/.test(words) ? await asPhrase(words) : new Map();
    const needed = await Promise.all(termsIn(words).filter((term) => HAN.test(term)).map(asPhrase));
    if (whole.size) needed.push(whole);
    const kept = loose.filter(({ id }) => needed.every((phrase) => phrase.has(id)));
    const sections = await Promise.all(
      kept.slice(0, CONSIDERED).map(async (found) => {
        const section = await (whole.get(found.id) ?? found).data();
        return { ...section, score: found.score * section.meta.weight };
      }),
    );
    return sections.filter((section) => resembles(section, words)).sort((a, b) => b.score - a.score);
  }

  function entryFor(glossary, words) {
    const plain = (text) => text.toLowerCase().replace(/[\s-]/g, "");
    const named = (test) => glossary.find(({ names }) => names.map(plain).some(test));
    const isChinesePart = (name) => HAN.test(words) && words.length > 1 && name.startsWith(words);
    return named((name) => name === plain(words)) ?? named(isChinesePart);
  }

  // First the chapter that the glossary names, then those that return to the words most.
  function byChapter(sections, entry) {
    const chapters = new Map();
    for (const section of sections) {
      const found = chapters.get(section.meta.chapter) ?? [];
      chapters.set(section.meta.chapter, [...found, section].slice(0, PER_CHAPTER));
    }
    const worth = (found) =>
      entry && found[0].meta.address.startsWith(entry.page)
        ? Infinity
        : found.reduce((sum, { score }, place) => sum + score / 2 ** place, 0);
    return [...chapters].sort(([, a], [, b]) => worth(b) - worth(a));
  }

  const asRead = (a, b) => a.meta.place - b.meta.place;

  function defined({ names, meaning, page }) {
    const term = element("a", { href: page, textContent: names.join(IS_CHINESE ? "，" : ", ") });
    return element("div", { className: "mb-card" }, element("p", {}, term, element("br"), meaning));
  }

  // Pagefind would mark each character wherever it stands, so this finds the whole terms.
  function chineseExcerpt(content, words) {
    const text = joined(content);
    const terms = new RegExp(`(${termsIn(words).join("|")})`, "iu");
    const first = Math.max(0, text.search(terms));
    const lead = text.slice(Math.max(0, first - 40), first).replace(/^.*[。？！]/, "");
    const parts = (lead + text.slice(first, first + 80 - lead.length)).split(terms);
    return element("p", {}, "… ", ...parts.map((part, i) => (i % 2 ? element("mark", {}, part) : part)), " …");
  }

  function listed({ meta, excerpt, content }, words) {
    const href = meta.address.replace("#", `?${new URLSearchParams({ find: words })}#`);
    const textContent = meta.title === meta.chapter ? gettext("Introduction") : joined(meta.title);
    // Pagefind escapes the text, and adds only <mark>.
    const innerHTML = `… ${joined(excerpt).replace(/^[,.\s，。；：、）]+/, "")} …`;
    const passage = HAN.test(words) ? chineseExcerpt(content, words) : element("p", { innerHTML });
    return element("li", {}, element("a", { href, textContent }), passage);
  }

  async function search(pagefind, glossary) {
    const typed = box.value.trim();
    let words = (!typed.includes('"') && typed.replace(FILLER, "").replace(CHINESE_FILLER, " ").trim()) || typed;
    const entry = entryFor(glossary, words);
    let sections = words ? await sectionsWith(pagefind, words) : [];
    // Chinese has no spaces. If the whole is nowhere, these small words may part its terms.
    if (!sections.length && /.[和与的]./.test(words)) {
      words = words.replace(/[和与的]/g, " ");
      sections = await sectionsWith(pagefind, words);
    }
    const chapters = byChapter(sections, entry);
    if (typed !== box.value.trim()) return; // The reader has typed on.
    history.replaceState(null, "", typed ? `?${new URLSearchParams({ q: typed })}` : "?");
    results.replaceChildren(
      ...(entry ? [defined(entry)] : []),
      ...chapters.flatMap(([title, found]) => [
        element("h2", { textContent: joined(title) }),
        element("ul", {}, ...found.sort(asRead).map((section) => listed(section, words))),
      ]),
    );
    const count = results.querySelectorAll("li").length;
    const some = ngettext("One section, best first.", "{n} sections, best first.", count);
    status.textContent = words && (count ? some : gettext("Nothing has “{typed}”.", { typed }));
  }

  async function start() {
    const pagefind = await import(new URL("pagefind/pagefind.js", location.href));
    const glossary = await (await fetch("pagefind/glossary.json")).json();
    await pagefind.options({
      excerptLength: EXCERPT,
      ranking: { metaWeights: { title: 5, chapter: 2, code: 0.3, address: 0, weight: 0, place: 0 } },
    });
    box.addEventListener("input", () => search(pagefind, glossary));
    box.form.addEventListener("submit", (event) => {
      event.preventDefault();
      results.querySelector("a")?.focus();
    });
    await search(pagefind, glossary);
  }

  // A page opened as a file may fetch nothing, so there Sphinx's own plainer search serves.
  function startFromFile() {
    document.write(document.querySelector("#mb-plain-search").innerHTML);
  }

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.focus();
  if (location.protocol === "file:") startFromFile();
  else start().catch(() => (status.textContent = gettext("The search could not load. Reload the page.")));
})();
