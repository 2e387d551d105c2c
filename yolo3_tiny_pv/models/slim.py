"""The paper's ideas (three scales, residual modules) at the size that a CPU needs."""

from keras import layers

from yolo3_tiny_pv.models.blocks import Blocks, Double, PatchConv, Pyramid
from yolo3_tiny_pv.models.coding import Tensor

STEM_FILTERS = 32
# Stride: channels and residual modules.
STAGES = {8: (48, 1), 16: (80, 2), 32: (128, 2)}


def slim_body(images: Tensor) -> Pyramid:
    blocks = Blocks()
    x = blocks.activate(PatchConv(STEM_FILTERS, 4, name="stem_conv")(images), "stem")
    stages = {}
    for stride, (filters, modules) in STAGES.items():
        x = blocks.conv(x, filters, 3, f"stage{stride}", stride=2)
        for index in range(modules):
            x = blocks.residual(x, f"stage{stride}_residual{index}")
        stages[stride] = x

    # Chained pools see the whole input, which a dead string of cells can span.
    pools = [blocks.conv(x, x.shape[-1] // 2, 1, "context_reduce")]
    for index in range(3):
        pools.append(layers.MaxPool2D(5, 1, "same", name=f"context_pool{index}")(pools[-1]))
    x = blocks.conv(layers.Concatenate(name="context_concat")(pools), x.shape[-1], 1, "context")

    maps = [blocks.conv(x, x.shape[-1], 3, "head32")]
    for stride in 16, 8:
        filters = stages[stride].shape[-1]
        coarse = blocks.conv(maps[0], filters, 1, f"neck{stride}_reduce")
        doubled = Double(name=f"neck{stride}_double")(coarse)
        x = layers.Add(name=f"neck{stride}_add")([doubled, stages[stride]])
        maps.insert(0, blocks.conv(x, filters, 3, f"head{stride}"))
    return Pyramid(maps, [stages[8], stages[16]])
