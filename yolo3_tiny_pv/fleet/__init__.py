"""The loop between sites and the cloud, which meet only in the store."""
