"""The local page on which findings are checked and images are labelled."""
