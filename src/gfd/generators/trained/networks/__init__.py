"""The encoders, attention, decoders and beam search that the trained generators share."""
