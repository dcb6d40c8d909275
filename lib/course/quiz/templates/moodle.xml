<?xml version="1.0" encoding="UTF-8"?>
{% import "parts.html" as parts %}
<quiz>
{% for template, variants in bank.items() %}
<question type="category">
  <category><text>$course$/top/metricbook/{% trans chapter="%02d" % template.chapter %}Chapter {{ chapter }}{% endtrans %}/{{ template.name }}</text></category>
</question>
{% for variant in variants %}
<question type="multichoice">
  <name><text>{{ parts.name(template, loop.index) }}</text></name>
  <questiontext format="html"><text>{{ parts.question(variant.problem) | forceescape }}</text></questiontext>
  <defaultgrade>1</defaultgrade>
  <single>true</single>
  <shuffleanswers>true</shuffleanswers>
  <answernumbering>abc</answernumbering>
  {% for option in variant.options %}
  <answer fraction="{{ 0 if option.mistake else 100 }}" format="html">
    <text>{{ option.text }}</text>
    <feedback format="html"><text>{{ parts.feedback(option.mistake, book) | forceescape }}</text></feedback>
  </answer>
  {% endfor %}
</question>
{% endfor %}
{% endfor %}
</quiz>
