"""A reader and a writer for each label format."""
