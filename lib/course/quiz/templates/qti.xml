<?xml version="1.0" encoding="UTF-8"?>
{% import "parts.html" as parts %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{{ name }}" title="{% trans %}metricbook, chapter {{ chapter }}{% endtrans %}">
<section ident="root_section">
{% for template, variants in groups.items() %}
{% set group = name ~ "_" ~ loop.index %}
<section ident="{{ group }}" title="{{ template.name }}">
<selection_ordering><selection>
  <selection_number>1</selection_number>
  <selection_extension><points_per_item>1</points_per_item></selection_extension>
</selection></selection_ordering>
{% for variant in variants %}
<item ident="{{ group }}_{{ loop.index }}" title="{{ parts.name(template, loop.index) }}">
  <itemmetadata><qtimetadata>
    <qtimetadatafield><fieldlabel>question_type</fieldlabel><fieldentry>multiple_choice_question</fieldentry></qtimetadatafield>
    <qtimetadatafield><fieldlabel>points_possible</fieldlabel><fieldentry>1</fieldentry></qtimetadatafield>
  </qtimetadata></itemmetadata>
  <presentation>
    <material><mattext texttype="text/html">{{ parts.question(variant.problem) | forceescape }}</mattext></material>
    <response_lid ident="response1" rcardinality="Single"><render_choice>
      {% for option in variant.options %}
      <response_label ident="{{ 1000 + loop.index }}"><material><mattext texttype="text/plain">{{ option.text }}</mattext></material></response_label>
      {% endfor %}
    </render_choice></response_lid>
  </presentation>
  <resprocessing>
    <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
    {% for option in variant.options %}
    <respcondition continue="Yes">
      <conditionvar><varequal respident="response1">{{ 1000 + loop.index }}</varequal></conditionvar>
      <displayfeedback feedbacktype="Response" linkrefid="{{ 1000 + loop.index }}_fb"/>
    </respcondition>
    {% endfor %}
    {% for option in variant.options %}
    {% if not option.mistake %}
    <respcondition continue="No">
      <conditionvar><varequal respident="response1">{{ 1000 + loop.index }}</varequal></conditionvar>
      <setvar action="Set" varname="SCORE">100</setvar>
    </respcondition>
    {% endif %}
    {% endfor %}
  </resprocessing>
  {% for option in variant.options %}
  <itemfeedback ident="{{ 1000 + loop.index }}_fb"><flow_mat><material>
    <mattext texttype="text/html">{{ parts.feedback(option.mistake, book) | forceescape }}</mattext>
  </material></flow_mat></itemfeedback>
  {% endfor %}
</item>
{% endfor %}
</section>
{% endfor %}
</section>
</assessment>
</questestinterop>
