# The settings of a human study. Edit them, and then run: gfd study serve THIS_FOLDER
format: 1
design: pairwise

# What raters read before they start. Say what a good text is like, with an example.
title: "Rate some texts"
instructions: |
  You will read some short texts and answer questions about each.
  We want your own judgement, so please do not use other tools.
consent: |
  Taking part is voluntary, and you may stop at any time. We store your answers, the time that they
  take, and your participant id if your link has one. We may publish the answers without that id.
raters:  # who they are, for the paragraph of methods, such as: crowd workers who speak English

# Every criterion is asked on every screen. Its name heads its column in the results.
criteria:
  - name: rating
    ask: "Better?"
ties: true  # whether two texts may be called equal

show_source: true  # Show it if you ask about content, and hide it if you ask about fluency.
show_references: false
turns_around: 20  # how much of a dialogue is shown before the text

inputs: 1  # how many inputs to draw at random; empty means all
ratings_per_item: 3  # each from a different rater
screens_per_rater: 30
abandoned_after_minutes: 30  # A rater's open screens go to others after so long with no answer.
replace_failed_raters: true  # If a rater fails an attention check, others rate their screens again.
seed: 3  # decides the sample, the order and the sides

completion_code:  # one code for all, if your crowd platform gives one; empty means one for each rater
public_address:  # such as https://study.example.org, if raters come through a proxy or a tunnel

# Practice items come first, and attention checks are mixed in. Neither counts towards a score.
# Each may also have a source, a question, a context and an image. To use them, remove the # signs.
practice:
#  - texts: [The pool opens at nine., Pool the nine at opens.]
#    explanation: Raters read this after they have answered.
attention_checks:
#  - texts:  # the best first; raters see them shuffled
#      - To show that you are reading, please call this text the best.
#      - Please do not call this text the best.
