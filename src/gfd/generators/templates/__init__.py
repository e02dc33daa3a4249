"""Templates: a library of them, how one is filled, and how a library is induced."""
