{% set design = settings.design %}
# The settings of a human study. Edit them, and then run: gfd study serve THIS_FOLDER
format: {{ format }}
design: {{ design }}

# What raters read before they start. Say what a good text is like, with an example.
title: {{ settings.title | yaml }}
instructions: |
  You will read some short texts and answer questions about each.
  We want your own judgement, so please do not use other tools.
consent: |
  Taking part is voluntary, and you may stop at any time. We store your answers, the time that they
  take, and your participant id if your link has one. We may publish the answers without that id.
raters:  # who they are, for the paragraph of methods, such as: crowd workers who speak English

# Every criterion is asked on every screen. Its name heads its column in the results.
criteria:
{% for criterion in settings.criteria %}
  - name: {{ criterion.name }}
    ask: {{ criterion.ask | yaml }}
{% if design in ("likert", "slider") %}
    low: not at all  # the words at the two ends of the scale
    high: completely
{% endif %}
{% endfor %}
{% if design == "likert" %}
points: {{ settings.points }}
{% elif design == "magnitude" %}

# Raters give this text a number, and rate every other relative to it. Choose a middling one.
standard:
{% for key, value in standard.items() %}
  {{ key }}: {{ value | yaml }}
{% endfor %}
{% elif design in ("pairwise", "ranking") %}
ties: true  # whether two texts may be called equal
{% if design == "ranking" %}
outputs_per_screen: {{ settings.outputs_per_screen }}
{% endif %}
{% elif design == "labels" %}
labels: [yes, no]
{% elif design == "spans" %}
kinds:  # The first two are the checker's kinds, and make a text unfaithful in the exported rows.
  contradiction: The source says otherwise.
  unsupported: The source does not say this.
  other: Something else is wrong.
{% endif %}

show_source: {{ "false" if design == "pyramid" else "true" }}  # Show it if you ask about content, and hide it if you ask about fluency.
show_references: false
turns_around: {{ settings.turns_around if design == "labels" else 20 }}  # how much of a dialogue is shown {{ "on each side of" if design == "labels" else "before" }} the text

inputs: {{ settings.inputs or "" }}  # how many inputs to draw at random; empty means all
ratings_per_item: {{ settings.ratings_per_item }}  # each from a different rater
screens_per_rater: {{ settings.screens_per_rater }}
abandoned_after_minutes: 30  # A rater's open screens go to others after so long with no answer.
replace_failed_raters: true  # If a rater fails an attention check, others rate their screens again.
seed: {{ settings.seed }}  # decides the sample, the order and the sides

completion_code:  # one code for all, if your crowd platform gives one; empty means one for each rater
public_address:  # such as https://study.example.org, if raters come through a proxy or a tunnel

# Practice items come first, and attention checks are mixed in. Neither counts towards a score.
# Each may also have a source, a question, a context and an image. To use them, remove the # signs.
practice:
{% if design in ("pairwise", "ranking") %}
#  - texts: [The pool opens at nine., Pool the nine at opens.]
{% else %}
#  - text: Pool the nine at opens.
{% endif %}
{% if design == "pyramid" %}
#    units: [The pool opens at nine., The pool is heated.]
{% endif %}
#    explanation: Raters read this after they have answered.
attention_checks:
{% if design == "likert" %}
#  - text: To show that you are reading, please choose the lowest point.
#    expect: [1, 1]  # the lowest and the highest answer that pass
{% elif design == "slider" %}
#  - text: To show that you are reading, please move the slider all the way to the left.
#    expect: [0, 10]  # the lowest and the highest answer that pass
{% elif design == "magnitude" %}
#  - text: To show that you are reading, please give this text half of the standard's number.
#    expect: [0.4, 0.6]  # the lowest and the highest ratio to the standard that pass
{% elif design in ("pairwise", "ranking") %}
#  - texts:  # the best first; raters see them shuffled
#      - To show that you are reading, please call this text the best.
#      - Please do not call this text the best.
{% elif design == "labels" %}
#  - text: To show that you are reading, please answer no.
#    expect: no
{% elif design == "spans" %}
#  - text: To show that you are reading, please mark the word banana.
#    expect: banana  # the words that must be marked
{% else %}
#  - text: The pool opens at nine.
#    units: [The pool opens at nine., The library is closed.]
#    expect: [The pool opens at nine.]  # exactly these must be ticked
{% endif %}
