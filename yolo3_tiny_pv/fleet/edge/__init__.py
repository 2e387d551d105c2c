"""A site: it detects, sends what it learns, and takes a new model only if it is no worse."""
