"""Open a page, block every request that leaves its site, and note what goes wrong."""

from contextlib import contextmanager
from dataclasses import dataclass, field

from playwright.sync_api import Page

PHONE = {"width": 390, "height": 844}
DESKTOP = {"width": 1280, "height": 900}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# The theme sees to this a moment after the window changes its size.
TABLES_TAKE_FOCUS = """[...document.querySelectorAll(".pst-scrollable-table-container")]
    .every(box => box.scrollWidth <= box.clientWidth || box.tabIndex === 0)"""


@dataclass
class Visit:
    page: Page
    problems: list = field(default_factory=list)
    requests: list = field(default_factory=list)


@contextmanager
def visiting(chromium, site, path, viewport=PHONE):
    with chromium.new_context(viewport=viewport, reduced_motion="reduce") as context:
        context.set_default_timeout(60_000)
        visit = Visit(context.new_page())

        def refuse(route):
            visit.problems.append(f"asked for {route.request.url}")
            route.abort()

        def on_console(message):
            if message.type == "error":
                visit.problems.append(f"{message.text} ({message.location['url']})")

        context.route(lambda url: not url.startswith(site), refuse)
        context.on("request", lambda request: visit.requests.append(request.url))
        visit.page.on("console", on_console)
        visit.page.on("pageerror", lambda error: visit.problems.append(str(error)))
        visit.page.goto(site + path)
        visit.page.evaluate("window.MathJax?.startup?.promise?.then(() => true)")
        yield visit


def serious_findings(page, axe):
    """What axe-core finds in our content: every rule in the light theme, contrast in the dark."""
    page.evaluate(axe)
    page.wait_for_function(TABLES_TAKE_FOCUS)
    return page.evaluate("""async () => {
        const found = [];
        for (const [theme, rules] of [["light", {}], ["dark", {runOnly: ["color-contrast"]}]]) {
            document.documentElement.dataset.theme = theme;
            document.getAnimations().forEach(a => a instanceof CSSTransition && a.finish());
            const options = {resultTypes: ["violations"], ...rules};
            const {violations} = await axe.run("article.bd-article", options);
            for (const {id, impact, nodes} of violations)
                if (["serious", "critical"].includes(impact))
                    found.push(`${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
        document.documentElement.dataset.theme = "light";
        return found;
    }""")
