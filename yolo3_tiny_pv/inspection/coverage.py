"""The ground that a flight examined."""

import numpy as np
import shapely

from yolo3_tiny_pv.inspection.geo import LocalPlane
from yolo3_tiny_pv.inspection.records import BY_REVIEW, BY_TEMPERATURE, FrameRecord


class Coverage:
    """Places are in metres on `plane`. Only frames that could show what `model` found count."""

    def __init__(self, frames: list[FrameRecord]) -> None:
        self._frames = {i: one for i, one in enumerate(frames) if one.footprint and not one.problem}
        self._indices = list(self._frames)
        anywhere = [frame.footprint[0] for frame in frames if frame.footprint]
        self.plane = LocalPlane.around(anywhere or [(0, 0)])
        corners = np.reshape([frame.footprint or [] for frame in self._frames.values()], (-1, 4, 2))
        footprints = [shapely.MultiPoint(one).convex_hull for one in self.plane.to_metres(corners)]
        self._tree = shapely.STRtree(footprints)

    def _able(self, candidates: list[int], model: str) -> list[int]:
        return [
            one
            for one in candidates
            if model != BY_REVIEW
            and any(
                (judge == BY_TEMPERATURE) == (model == BY_TEMPERATURE)
                for judge in self._frames[self._indices[one]].judged_by
            )
        ]

    def frames_around(self, centre: complex, margin: float, model: str) -> set[int]:
        """Those that each hold a point with this much room around it."""
        place = shapely.Point(centre.real, centre.imag).buffer(margin, 4)
        able = self._able(self._tree.query(place, "within").tolist(), model)
        return {self._indices[one] for one in able}

    def holds(self, start: complex, end: complex, margin: float, model: str) -> bool:
        """Whether the frames together hold a stretch with this much room around it."""
        line = shapely.MultiPoint([(start.real, start.imag), (end.real, end.imag)]).convex_hull
        able = self._able(self._tree.query(place := line.buffer(margin)).tolist(), model)
        return bool(shapely.union_all(self._tree.geometries[able]).covers(place))
