// The scripts' words in the page's language. site_words.py gives a Chinese page its `translations`.
/* exported gettext, ngettext */
"use strict";

/** A whole sentence or label, with named fields such as {count}. */
function gettext(message, fields = {}) {
  const translated = window.translations?.[message] ?? message;
  return translated.replace(/\{(\w+)\}/g, (field, name) => fields[name] ?? field);
}

/** A message about `n` things, which it may name as the field {n}. */
function ngettext(one, many, n, fields = {}) {
  return gettext(n === 1 ? one : many, { n, ...fields });
}
