"""The paper's ideas (three scales, residual modules) at sizes that suit a CPU."""

from dataclasses import dataclass

from keras import layers

from yolo3_tiny_pv.models.blocks import Blocks, Double, PatchConv, Pyramid
from yolo3_tiny_pv.models.coding import Tensor

STEM_FILTERS = 32


@dataclass(frozen=True)
class Layout:
    # Stride: channels and residual modules.
    stages: dict[int, tuple[int, int]]
    stem_modules: int = 0
    # A second pass, from fine to coarse, takes exact edges to the heads for large boxes.
    bottom_up: bool = False


SLIM = Layout({8: (48, 1), 16: (80, 2), 32: (128, 2)})
WIDE = Layout({8: (80, 2), 16: (128, 3), 32: (192, 2)}, stem_modules=1, bottom_up=True)


def slim_body(images: Tensor, layout: Layout) -> Pyramid:
    blocks = Blocks()
    x = blocks.activate(PatchConv(STEM_FILTERS, 4, name="stem_conv")(images), "stem")
    for index in range(layout.stem_modules):
        x = blocks.residual(x, f"stem_residual{index}")
    stages = {}
    for stride, (filters, modules) in layout.stages.items():
        x = blocks.conv(x, filters, 3, f"stage{stride}", stride=2)
        for index in range(modules):
            x = blocks.residual(x, f"stage{stride}_residual{index}")
        stages[stride] = x

    # Chained pools see the whole input, which a dead string of cells can span.
    pools = [blocks.conv(x, x.shape[-1] // 2, 1, "context_reduce")]
    for index in range(3):
        pools.append(layers.MaxPool2D(5, 1, "same", name=f"context_pool{index}")(pools[-1]))
    x = blocks.conv(layers.Concatenate(name="context_concat")(pools), x.shape[-1], 1, "context")

    # `head` names the last convolution of a scale, which freezing may leave trainable.
    coarse_name = "down" if layout.bottom_up else "head"
    maps = [blocks.conv(x, x.shape[-1], 3, f"{coarse_name}32")]
    for stride, name in (16, coarse_name), (8, "head"):
        filters = stages[stride].shape[-1]
        coarse = blocks.conv(maps[0], filters, 1, f"neck{stride}_reduce")
        doubled = Double(name=f"neck{stride}_double")(coarse)
        x = layers.Add(name=f"neck{stride}_add")([doubled, stages[stride]])
        maps.insert(0, blocks.conv(x, filters, 3, f"{name}{stride}"))
    for index, stride in enumerate((16, 32) if layout.bottom_up else (), 1):
        filters = maps[index].shape[-1]
        fine = blocks.conv(maps[index - 1], filters, 3, f"up{stride}", stride=2)
        x = layers.Add(name=f"up{stride}_add")([fine, maps[index]])
        maps[index] = blocks.conv(x, filters, 3, f"head{stride}")
    return Pyramid(maps, [stages[8], stages[16]])
