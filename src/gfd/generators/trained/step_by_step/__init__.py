"""Step-by-Step (Moryossef et al. 2019): plan a text from triples, then realise each sentence."""
