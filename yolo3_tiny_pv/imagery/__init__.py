"""Image files in, upright RGB arrays out."""
