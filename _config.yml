title: "metricbook: how models are scored"
author: the metricbook authors
copyright: "2026"
only_build_toc_files: true
exclude_patterns: [".*", "my-assignments", "zh", "node_modules"]

# The site is built from the stored outputs. nbval proves that they are still true.
execute:
  execute_notebooks: "off"

bibtex_bibfiles: [chapters/references.bib]

html:
  extra_footer: Text under CC BY 4.0, code under the MIT License.

sphinx:
  extra_extensions: [sphinx.ext.autodoc, sphinx.ext.napoleon, metricbook.book.extension]
  recursive_update: true
  config:
    language: en
    html_show_copyright: false
    myst_heading_anchors: 3
    autodoc_typehints: none
    add_module_names: false
    napoleon_use_param: false
    napoleon_custom_sections: [[Attributes, params_style]]
    napoleon_use_rtype: false
    default_role: code
    autodoc_member_order: bysource
    nb_merge_streams: true
    # The page shows an interactive's stored frames, and loads no widget code from elsewhere.
    nb_mime_priority_overrides: [["*", "application/vnd.jupyter.widget-view+json", null]]
    nb_ipywidgets_js: {}
    # A chapter saved from JupyterLab has outputs that hold a widget alone, which the page drops.
    suppress_warnings: [myst.domains, mystnb.mime_priority]
    html_context: { default_mode: auto } # Follow the device. Unset, each page logs an error.
    html_sidebars:
      "**": [navbar-logo.html, search-button-field.html, pdf-link.html, sbt-sidebar-nav.html]
    html_theme_options:
      navbar_persistent: [] # Otherwise there are two search bars, and the phone menu stays shut.
      max_navbar_depth: 1 # Otherwise every page copies every heading of the book, to drop them.
      use_fullscreen_button: false
      logo: { text: metricbook }
