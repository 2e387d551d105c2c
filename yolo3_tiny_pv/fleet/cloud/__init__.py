"""The cloud: it gathers the sites' labels, retrains, and publishes what harms none of them."""
