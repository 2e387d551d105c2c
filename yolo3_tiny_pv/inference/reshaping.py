"""A model's graph, made for a square tile, refitted to take a frame of another shape at once.

The network is convolutional, so its weights suit any size. Only a few constants name the tile's.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from yolo3_tiny_pv.boxes import Size
from yolo3_tiny_pv.inference.openvino_import import ov

# The networks' largest stride. Both sides of an input are multiples of it.
SIDE_STEP = 32


def _constant(node: Any, port: int) -> NDArray[Any] | None:
    source = node.input_value(port).get_node()
    return np.asarray(source.data) if source.get_type_name() == "Constant" else None


def _set_constant(node: Any, port: int, values: Any) -> None:
    dtype = node.get_input_element_type(port).to_dtype()
    node.input(port).replace_source_output(ov.opset13.constant(np.asarray(values, dtype)).output(0))


def _extend(grid: NDArray[Any], rows: int, columns: int) -> NDArray[Any]:
    """[cells, cells, ...] values that are linear in row and column, on a grid of another size."""
    y, x = np.indices((rows, columns))[..., None, None]
    return np.asarray(grid[0, 0] + y * (grid[1, 0] - grid[0, 0]) + x * (grid[0, 1] - grid[0, 0]))


def refit(graph: Any, size_wh: Size) -> None:
    """Change `graph` in place. One of an unknown build raises `RuntimeError` or `ValueError`."""
    (image,), (width, height) = graph.get_parameters(), size_wh
    side, priors = image.shape[1], graph.output("boxes").shape[1]
    nodes = [(node, list(node.get_output_shape(0))) for node in graph.get_ordered_ops()]

    def fitted(rows: int, columns: int) -> list[int]:
        return [rows * height // side, columns * width // side]

    # The cells along a side, by the number of priors, of each scale that a head flattens.
    scales = {}
    for node, shape in nodes:
        if node.get_type_name() == "Reshape" and len(shape) == 3:
            scales[shape[1]] = node.get_input_shape(0)[1]
    counts = sorted(scales, reverse=True)
    if sum(counts) != priors:
        raise RuntimeError("the graph's heads are of an unknown kind")

    def for_new_priors(values: NDArray[Any]) -> NDArray[Any]:
        parts = np.split(values.reshape(priors, -1), np.cumsum(counts)[:-1])
        grids = (
            _extend(part.reshape(cells, cells, -1, part.shape[-1]), *fitted(cells, cells))
            for part, cells in zip(parts, map(scales.__getitem__, counts), strict=True)
        )
        return np.concatenate([grid.reshape(1, -1, grid.shape[-1]) for grid in grids], axis=1)

    for node, shape in nodes:
        kind = node.get_type_name()
        if kind == "Reshape" and len(shape) == 3:
            _set_constant(node, 1, [1, -1, shape[2]])
        elif kind == "Reshape" and len(shape) == 4:
            _set_constant(node, 1, [1, *fitted(*shape[1:3]), shape[3]])
        elif kind == "Interpolate":
            _set_constant(node, 1, fitted(*shape[1:3]))
        elif shape[:2] == [1, priors]:
            for port in range(node.get_input_size()):
                values = _constant(node, port)
                if values is not None and values.size == math.prod(shape):
                    _set_constant(node, port, for_new_priors(values))
    image.set_partial_shape(ov.PartialShape([1, height, width, 3]))
    graph.validate_nodes_and_infer_types()
