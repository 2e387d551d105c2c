"""Labelled images: reading, checking, splitting, fetching and generating them."""
