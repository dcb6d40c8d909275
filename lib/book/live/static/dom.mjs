// Small builders of elements. A string among the children stays text.

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

export function button(className, label, onClick) {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** Text in the markup that the built page gives to code and to printed output. */
export function preformatted(className, text) {
  return element("div", className, element("div", "highlight", element("pre", "", text)));
}
