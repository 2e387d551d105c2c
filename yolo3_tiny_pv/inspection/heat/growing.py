"""The modules that are no even rectangles: the faulty ones, and those that the picture cuts.

Their neighbours say where they must be. A place holds one if it has a module's edges all round,
and is as smooth as glass.
"""

import numpy as np

from yolo3_tiny_pv.inspection.heat.outlines import (
    MOST_OUTLINES,
    Outlines,
    Values,
    first_of_each,
    nearest,
    quantile,
    sample,
    steps,
)

MOST_ROUNDS = 8
# Against the modules already found.
LEAST_CONTRAST, MOST_GRAIN = 0.4, 2.2
LEAST_VISIBLE = 0.35
EXAMPLES = 24


def _edge_contrasts(smooth: Values, places: Outlines, margin: float) -> Values:
    """[n, 2 axes, 2 sides] kelvin across each edge, in its weaker half. NaN where out of sight."""
    centre, *sides = (part[:, None, None, None] for part in places)
    ends, depths = np.array([-1, 1])[:, None, None], np.linspace(-1, 0.5, 5)[:, None] * (margin + 1)
    points = [
        centre + ends * side * (1 + depths / abs(side)) + other * (0.8 * steps(10))
        for side, other in (sides, sides[::-1])
    ]
    values = sample(smooth, np.stack(points, axis=1))
    rises = (values[..., 1:, :] - values[..., :1, :]).reshape(-1, 2, 2, 4, 2, 5)
    contrast = np.fmax.reduce(abs(quantile(rises)), axis=3)
    # Where only its inner slope is in sight, an edge proves nothing either way.
    contrast[np.isnan(rises[:, :, :, 2]).sum(axis=-1) > 3] = np.nan
    return np.asarray(np.fmin.reduce(contrast, axis=-1))


def _grain(smooth: Values, places: Outlines, margin: float, wide: Values) -> tuple[Values, ...]:
    """The share in sight, the roughness along the cell strings, and the spreads of the cooler
    half of the values, which hot cells leave alone, and of nearly all.

    Where a place is `wide`, both of its long edges were seen, and its substrings may differ.
    """
    patches = sample(smooth, places.grown(-margin).points(steps(8)[:, None], steps(14)))
    flat = patches.reshape(places.total, -1)
    visible = np.isfinite(flat).mean(axis=1)
    flat = (
        patches - np.where(np.reshape(wide, (-1, 1, 1)), quantile(patches)[..., None], 0)
    ).reshape(places.total, -1)
    grain = quantile(abs(np.diff(patches)).reshape(places.total, -1))
    low, middle, high = (quantile(flat, share) for share in (0.08, 0.5, 0.92))
    return visible, grain, middle - low, high - low


def at_the_border(outlines: Outlines, shape: Values) -> Values:
    corners = outlines.corners()
    room = corners.real, corners.imag, shape[1] - 1 - corners.real, shape[0] - 1 - corners.imag
    return np.min(room, axis=(0, 2)) < 1


def _cut_by_the_border(
    known: Outlines, margin: float, rectangles: Outlines, shape: Values
) -> Outlines:
    """Whole modules for the parts of modules along the picture's border."""
    parts = rectangles.select(at_the_border(rectangles, shape)).grown(margin)
    like = known.select(nearest(parts.centre, known.centre, 1)[:, 0])._replace(centre=parts.centre)
    inwards = like.shares(np.full((parts.total, 1), (shape[1] + 1j * shape[0]) / 2))
    centre, matching = parts.centre, np.zeros(parts.total, int)
    for side, reach, inward in zip(like[1:], like.shares(parts.corners()), inwards, strict=True):
        size = abs(reach).mean(axis=1)
        matching += (abs(size - 1) < 0.12) - 2 * (size > 1.12)
        centre = centre - (size < 0.88) * side * (1 - size) * np.sign(inward[:, 0])
    return like._replace(centre=centre).select(matching > 0)


def _next_to(outlines: Outlines) -> Outlines:
    moves = 2 * np.concatenate([outlines.across, -outlines.across, outlines.along, -outlines.along])
    repeated = Outlines.join(*[outlines] * 4)
    return repeated._replace(centre=repeated.centre + moves)


def fill_in(smooth: Values, known: Outlines, margin: float, rectangles: Outlines) -> Outlines:
    examples = known.select(slice(None, None, 1 + known.total // EXAMPLES))
    contrasts = _edge_contrasts(smooth, examples, margin).reshape(-1)
    least_contrast = LEAST_CONTRAST * quantile(contrasts, 0.3)
    _, usual_grain, usual_cool, usual_spread = map(
        quantile, _grain(smooth, examples, margin, False)
    )
    cut = _cut_by_the_border(known, margin, rectangles, np.array(smooth.shape))
    places = Outlines.join(cut, _next_to(known))
    for _ in range(MOST_ROUNDS):
        near = known.centre[nearest(places.centre, known.centre, 8)]
        across, along = map(abs, places.shares(near))
        free = np.flatnonzero((np.maximum(across, along) > 1.7).all(axis=1))[
            : MOST_OUTLINES - known.total
        ]
        places, beside = places.select(free), (across + along < 2.4).sum(axis=1)[free]
        if not places.total:
            break
        contrasts = _edge_contrasts(smooth, places, margin)
        seen = np.isfinite(contrasts)
        # A warm module may match its frame or the ground. Three neighbours make up for that edge.
        edged = ((contrasts < least_contrast).sum(axis=(1, 2)) <= (beside > 2)) & seen.any(
            axis=2
        ).all(axis=1)
        if not (places := places.select(edged)).total:
            break
        visible, grain, cool, spread = _grain(smooth, places, margin, seen[edged, 0].all(axis=1))
        # Without its far edge, only evenness tells a module from a gap and the next table.
        whole = (seen[edged].all(axis=(1, 2)) & (visible > 0.9)) | (spread < 2 * usual_spread + 0.3)
        fits = whole & (visible > LEAST_VISIBLE) & (grain < MOST_GRAIN * usual_grain + 0.03)
        fits &= cool < MOST_GRAIN * usual_cool + 0.3
        if not fits.any():
            break
        new = first_of_each(places.select(fits))
        known, places = Outlines.join(known, new), _next_to(new)
    return known
