"""Choose the point on the detector's scale at which a sentence is rejected."""

from pathlib import Path

import numpy as np

from gfd.grammar.builtin.network import ParserNetwork
from gfd.text.sentences import split_sentences
from training.corpus import ParserCorpus

# With a higher share, the detector finds too few of the errors in the tuning quarter of CWEB.
SHARE_ACCEPTED = 0.966


def even_odds(corpus: ParserCorpus, folder: Path) -> float:
    """Return the log-odds of an error at which SHARE_ACCEPTED of the held-out rows pass."""
    network = ParserNetwork(folder)

    def worst_log_odds(text: str) -> float:
        scores = (
            network.score([word.form for word in words], [word.spaced for word in words])
            for words in split_sentences(text)
        )
        return max((score.error_log_odds for score in scores if score), default=-np.inf)

    log_odds = [worst_log_odds(row["text"]) for row in corpus.held_out_treebank]
    return round(float(np.quantile(log_odds, SHARE_ACCEPTED, method="higher")), 2)
