"""Tune the faithfulness checker on a user's own rows."""
