"""Loading a label folder without decoding the images that the last load saw."""

import os
from pathlib import Path

import numpy as np

from yolo3_tiny_pv.datasets.dataset import Dataset, Problem
from yolo3_tiny_pv.datasets.duplicates import THUMBNAIL_SIZE
from yolo3_tiny_pv.datasets.loading import Survey, load_dataset, survey_image
from yolo3_tiny_pv.files import stamp_of
from yolo3_tiny_pv.fleet.edge.site import Site


def load_changed(site: Site, folder: Path) -> Dataset:
    key = os.fsencode(folder)
    unseen = {row[1]: row[2:] for row in site.db.run("SELECT * FROM surveys WHERE folder = ?", key)}
    changed = []

    def survey(path: Path) -> Survey | Problem:
        stamp, known = stamp_of(path), unseen.pop(os.fsencode(path), None)
        if known and known[0] == stamp:
            _, image, width, height, thumbnail = known
            pixels = np.frombuffer(thumbnail, np.uint8).reshape(THUMBNAIL_SIZE, THUMBNAIL_SIZE)
            return Survey((width, height), image, pixels)
        found = survey_image(path)
        if isinstance(found, Survey):
            row = stamp, found.sha256, *found.size_wh, found.thumbnail.tobytes()
            changed.append((os.fsencode(path), *row))
        return found

    dataset = load_dataset(folder, survey)
    with site.db.transaction():
        for values in changed:
            site.db.run("REPLACE INTO surveys VALUES (?, ?, ?, ?, ?, ?, ?)", key, *values)
        for path in unseen:
            site.db.run("DELETE FROM surveys WHERE folder = ? AND path = ?", key, path)
    return dataset
