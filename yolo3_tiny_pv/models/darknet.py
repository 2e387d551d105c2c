"""YOLOv3: Darknet-53 and its three-scale neck."""

from yolo3_tiny_pv.models.blocks import Blocks, Pyramid
from yolo3_tiny_pv.models.coding import Tensor

# Stride: channels and residual modules.
STAGES = {2: (64, 1), 4: (128, 2), 8: (256, 8), 16: (512, 8), 32: (1024, 4)}


def darknet_body(images: Tensor) -> Pyramid:
    blocks = Blocks(negative_slope=0.1)
    x, stages = blocks.conv(images, 32, 3, "stem"), {}
    for stride, (filters, modules) in STAGES.items():
        x = blocks.conv(x, filters, 3, f"stage{stride}", stride=2)
        for index in range(modules):
            x = blocks.residual(x, f"stage{stride}_residual{index}")
        stages[stride] = x

    maps: list[Tensor] = []
    for stride in 32, 16, 8:
        filters = stages[stride].shape[-1]
        if maps:
            x = blocks.join(x, stages[stride], filters // 2, f"neck{stride}")
        for index, size in enumerate((1, 3, 1, 3, 1)):
            x = blocks.conv(
                x, filters if size == 3 else filters // 2, size, f"neck{stride}_{index}"
            )
        maps.insert(0, blocks.conv(x, filters, 3, f"head{stride}"))
    return Pyramid(maps, [stages[4]])
