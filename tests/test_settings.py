"""Recipes as people type them."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.training.config import TrainConfig

CLEAN = "network: paper\nepochs: 10\nlearning_rate: 0.004\naugmentation:\n  plain_ending: 0.5\n"
EXPECTED = TrainConfig(
    network="paper", epochs=10, learning_rate=0.004, augmentation={"plain_ending": 0.5}
)


def load(folder, text):
    (folder / "recipe.yaml").write_bytes(text.encode())
    return TrainConfig.load(folder / "recipe.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff# Plant 4\r\n---\r\n" + CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.title(),
        CLEAN.upper().replace("_", " "),
        CLEAN.replace("_", "-"),
        CLEAN.replace(".", ","),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("0.004", "4e-3").replace("10", "010"),
    ],
)
def test_every_spelling_gives_the_clean_recipe(tmp_path, text):
    assert load(tmp_path, text) == EXPECTED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "epochs: 5", "line 6 sets 'epochs' again"),
        (CLEAN + "Epochs: 5", "'epochs' is set twice"),
        ("minutes: 1:30", "minutes: Input should be a valid number"),
        ("minutes: 1,500", "minutes: Input should be a valid number"),
    ],
)
def test_two_readings_are_refused(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"recipe\.yaml: .*{message}"):
        load(tmp_path, text)


PIECES = [*"\n\t:-,[]{}?'#%|", "&a ", "*a", "<<: ", "!!int ", "!!bool ", "!!set ", "!!timestamp "]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, len(CLEAN)), st.lists(st.sampled_from(PIECES), max_size=4))
def test_a_mistyped_recipe_loads_or_names_its_file(tmp_path, place, typed):
    try:
        outcome = load(tmp_path, CLEAN[:place] + "".join(typed) + CLEAN[place:]).network
    except InputError as error:
        outcome = str(error).removeprefix(str(tmp_path))[1:13]
    assert outcome in ("paper", "slim", "recipe.yaml:")
