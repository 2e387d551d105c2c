"""Planning survey flights."""
