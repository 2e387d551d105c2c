import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.imagery.decoding import read_image, resize
from yolo3_tiny_pv.imagery.finding import find_images, mark_as_output

from support import blotches, claiming, encode, write_files

PICTURE = blotches(0)


def difference(first, second):
    assert first.shape == second.shape
    return np.abs(first.astype(int) - second).mean()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("RGB", kind) for kind in ("JPEG", "PNG", "TIFF", "BMP", "WEBP")]
    + [("L", "JPEG"), ("L", "PNG"), ("LA", "PNG"), ("P", "PNG"), ("P", "TIFF"), ("P", "BMP")]
    + [("RGBA", "PNG"), ("RGBA", "TIFF"), ("RGBA", "WEBP"), ("CMYK", "JPEG"), ("CMYK", "TIFF")],
)
def test_every_colour_mode_gives_the_plain_pixels(mode, kind):
    image = Image.fromarray(PICTURE).convert(mode)
    options = {"quality": 98} if kind in ("JPEG", "WEBP") else {}
    pixels = read_image(encode(image, kind, **options))
    assert difference(pixels, np.asarray(image.convert("RGB"))) < 3


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied(orientation, kind):
    image = Image.fromarray(PICTURE)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    pixels = read_image(encode(image, kind, exif=image.getexif()))
    assert difference(pixels, np.asarray(ImageOps.exif_transpose(image))) < 5


@pytest.mark.parametrize("options", [{}, {"compression": "zstd"}, {"compression": "lzma"}])
def test_a_translucent_tiff_is_upright_and_not_darkened(options):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 3
    content = encode(np.dstack([PICTURE, PICTURE[..., 0]]), "TIFF", exif=exif, **options)
    assert np.array_equal(read_image(content), PICTURE[::-1, ::-1])
    with pytest.raises(InputError, match="damaged"):
        read_image(content[: len(content) // 2])


@pytest.mark.parametrize(("channels", "dtype"), [([2, 1, 0], "f4"), ([0], "f8")])
def test_float_tiffs_from_numpy_equal_the_8_bit_picture(channels, dtype):
    values = (PICTURE[..., channels] / 255).astype(dtype)
    content = cv2.imencode(".tif", values, [cv2.IMWRITE_TIFF_COMPRESSION, 1])[1].tobytes()
    assert np.array_equal(read_image(content), read_image(PICTURE[..., channels[::-1]]))


@pytest.mark.parametrize("no_data", [-9999, -3.4028235e38, np.nan])
def test_the_outside_of_an_orthomosaic_does_not_flatten_it(no_data):
    degrees = PICTURE[..., 0].astype("f4") / 10 + 20
    plain = read_image(degrees)
    degrees[:2] = no_data
    assert difference(read_image(encode(degrees, "TIFF"))[2:], plain[2:]) < 4


def test_an_mpo_gives_its_first_frame():
    mpo = encode(PICTURE, "MPO", save_all=True, append_images=[Image.fromarray(blotches(1))])
    assert difference(read_image(mpo), PICTURE) < 5


@pytest.mark.parametrize(
    ("factor", "dtype", "kind"),
    [(257, "u2", "PNG"), (4095 / 255, "u2", "TIFF"), (1 / 255, "f4", "TIFF"), (1, "f4", "TIFF")],
)
def test_a_deep_photo_equals_the_8_bit_one(factor, dtype, kind):
    grey = PICTURE[..., 0] // 2 + 40
    pixels = read_image(encode((grey.astype(float) * factor).astype(dtype), kind))
    assert np.array_equal(pixels, np.dstack([grey] * 3))


@pytest.mark.parametrize(("level", "noise", "dtype"), [(7500, 3, "u2"), (35, 0.05, "f4")])
def test_thermal_noise_stays_flat_and_a_hot_spot_stands_out(level, noise, dtype):
    frame = np.random.default_rng(0).normal(level, noise, (120, 160))
    assert np.ptp(read_image(encode(frame.astype(dtype), "TIFF"))) < 25
    frame[50:60, 50:60] += 200 * noise
    pixels = read_image(encode(frame.astype(dtype), "TIFF"))
    assert pixels[50:60, 50:60].min() - pixels[:40].max().astype(int) > 200


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "BMP", "WEBP"])
@pytest.mark.parametrize("share", [0, 0.02, 0.5, 0.95])
def test_a_truncated_file_is_an_error_that_names_it(tmp_path, kind, share):
    content = encode(PICTURE, kind)
    write_files(tmp_path, {"cut.jpg": content[: int(share * len(content))]})
    with pytest.raises(InputError, match=r"cut\.jpg: .*damaged"):
        read_image(tmp_path / "cut.jpg")


END_OF_JPEG = b"\xff\xd9"


@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
def test_a_jpeg_that_lost_data_before_its_end_marker_is_an_error(mode, options, orientation):
    image = Image.fromarray(PICTURE).convert(mode)
    image.getexif()[ExifTags.Base.Orientation] = orientation
    content = encode(image, "JPEG", exif=image.getexif(), quality=95, **options)
    with pytest.raises(InputError, match="truncated"):
        read_image(content[: len(content) * 4 // 5] + END_OF_JPEG)


@pytest.mark.parametrize(
    "pad",
    [
        lambda content: content + b"a camera's own data",
        lambda content: content[:-2] + bytes(300) + END_OF_JPEG,
        lambda content: content.replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1),
    ],
)
def test_stray_bytes_in_a_whole_jpeg_change_nothing(pad):
    content = encode(PICTURE, "JPEG")
    assert np.array_equal(read_image(pad(content)), read_image(content))


@pytest.mark.parametrize("sampling", ["411", "420", "422", "440", "444"])
def test_a_jpeg_has_the_pixels_that_opencv_gives(sampling):
    factor = getattr(cv2, f"IMWRITE_JPEG_SAMPLING_FACTOR_{sampling}")
    content = cv2.imencode(".jpg", PICTURE[:-3, :-5], [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, factor])[1]
    expected = cv2.imdecode(content, cv2.IMREAD_COLOR_RGB)
    assert np.array_equal(read_image(content.tobytes()), expected)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [13_100, 65_000])
def test_a_huge_jpeg_header_is_refused_with_the_limit(side):
    content = bytearray(encode(PICTURE, "JPEG"))
    size_at = content.index(b"\xff\xc0") + 5
    content[size_at : size_at + 4] = side.to_bytes(2) * 2
    with pytest.raises(InputError, match="170,000,000 pixels"):
        read_image(content)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [13_100, 100_000])
def test_a_huge_header_is_refused_with_the_limit(side):
    with pytest.raises(InputError, match="170,000,000 pixels"):
        read_image(claiming(side, side))


@pytest.mark.filterwarnings("ignore")
@given(st.sampled_from(["JPEG", "PNG", "BMP", "TIFF"]), st.integers(0, 200), st.binary(max_size=3))
def test_damage_gives_pixels_or_a_clear_error(kind, place, damage):
    content = bytearray(encode(PICTURE[:16, :16], kind))
    content[place : place + len(damage)] = damage
    try:
        pixels = read_image(bytes(content))
    except InputError:
        return
    assert (pixels.dtype, pixels.shape[2]) == (np.uint8, 3)


def test_arrays_may_be_grey_rgba_or_of_wider_integers():
    grey = PICTURE[..., 0]
    assert np.array_equal(read_image(grey), np.dstack([grey] * 3))
    assert np.array_equal(read_image(np.dstack([PICTURE, grey])), PICTURE)
    assert np.array_equal(read_image(PICTURE.astype(int)), PICTURE)
    assert np.array_equal(read_image(Image.fromarray(PICTURE).convert("RGBA")), PICTURE)
    with pytest.raises(InputError, match=r"\(3, 100, 200\)"):
        read_image(PICTURE.transpose(2, 0, 1))


@pytest.mark.parametrize("column", range(8))
def test_a_thin_line_survives_shrinking(column):
    pixels = np.zeros((64, 64, 3), np.uint8)
    pixels[:, 24 + column] = 255
    assert resize(pixels, (8, 8)).max() == 32


def test_images_get_unique_names_and_clutter_is_ignored(tmp_path):
    images = ["100MEDIA/DJI_0001.JPG", "101MEDIA/DJI_0001.JPG", "태양광 [1]/组件.png"]
    clutter = [".DS_Store", "._x.jpg", "Thumbs.db", "README.md", "__MACOSX/a.jpg", "out/a.jpg"]
    write_files(tmp_path, dict.fromkeys(images + clutter, ""))
    mark_as_output(tmp_path / "out")

    def names(*sources):
        return [image.name for image in find_images([tmp_path / source for source in sources])]

    assert names(".") == images
    assert names(".", "100MEDIA", images[1], ".") == images
    assert names("100MEDIA", "101MEDIA") == names(*images[:2]) == images[:2]
    assert names(images[0]) == ["DJI_0001.JPG"]
    assert names(".", "out/a.jpg") == [*images, "out/a.jpg"]
    with pytest.raises(InputError, match="absent: no such file"):
        names(".", "absent")
