"""Human studies: their designs, their store, their server and their analysis."""
