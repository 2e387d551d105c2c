"""YOLOv3-tiny, and the paper's network, which adds residual modules and a third scale to it."""

from keras import layers

from yolo3_tiny_pv.models.blocks import Blocks, Pyramid
from yolo3_tiny_pv.models.coding import Tensor

# Channels, and the stride of the max-pool that follows.
STAGES = (16, 2), (32, 2), (64, 2), (128, 2), (256, 2), (512, 1), (1024, None)


def tiny_body(images: Tensor, residual_modules: bool, third_scale: bool) -> Pyramid:
    blocks = Blocks(negative_slope=0.1)
    x, stages = images, {}
    for filters, pool_stride in STAGES:
        x = blocks.conv(x, filters, 3, f"stage{filters}")
        if residual_modules and filters >= 32:
            x = blocks.residual(x, f"stage{filters}_residual")
        stages[filters] = x
        if pool_stride:
            x = layers.MaxPool2D(2, pool_stride, "same", name=f"stage{filters}_pool")(x)

    first_scale = blocks.conv(x, 256, 1, "neck32")
    second_scale = blocks.join(first_scale, stages[256], 128, "neck16")
    maps = [blocks.conv(second_scale, 256, 3, "head16"), blocks.conv(first_scale, 512, 3, "head32")]
    if third_scale:
        joined = blocks.join(second_scale, stages[128], 64, "neck8")
        maps.insert(0, blocks.conv(joined, 128, 3, "head8"))
    return Pyramid(maps, [stages[128]])
