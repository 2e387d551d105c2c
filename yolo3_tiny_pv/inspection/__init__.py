"""From a flight's frames to located findings and a report. Nothing here imports TensorFlow."""
