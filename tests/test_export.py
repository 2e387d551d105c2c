import json
import shutil

import numpy as np
import pytest
import tensorflow as tf
from tensorflow.core.protobuf.saved_model_pb2 import SavedModel
from tensorflow_serving.apis.prediction_log_pb2 import PredictionLog

from yolo3_tiny_pv import InputError
from yolo3_tiny_pv.imagery.decoding import read_image, resize
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.export import export_model

import support
from serving_support import as_detections, assert_same_boxes, session_on
from support import CLEAN, JPEG, PIXELS, SIZE, blotches, encode


@pytest.fixture(scope="module")
def call(exported):
    with session_on(exported) as call:
        yield call


def test_a_batch_in_a_session_gives_the_detectors_boxes(call, detector):
    enlarged, short = resize(PIXELS, (3 * SIZE,) * 2), PIXELS[: SIZE - 10]
    images = [JPEG, *map(encode, [CLEAN, PIXELS[..., 0], enlarged, short])]
    outputs = call("serving_default", images)
    assert {len(array) for array in outputs.values()} == {len(images)}
    assert outputs["count"][:2].tolist() == [4, 0]
    assert (outputs["scores"][1].max(), set(outputs["labels"][1])) == (0, {b""})
    for index, image in enumerate(images):
        pixels = 1.5 * read_image(image).shape[1] / SIZE
        assert_same_boxes(as_detections(outputs, index), detector.detect(image), pixels)


def test_other_imagery_does_not_fit(call):
    assert call("serving_default", [encode(blotches(0))])["fit"].tolist() == [False]


def test_a_model_of_tiles_does_not_call_a_shrunken_frame_clean(model, tmp_path):
    copy = ModelFolder.open(shutil.copytree(model, tmp_path / "copy"))
    copy.info.imagery.median_size_wh = 4 * SIZE, 4 * SIZE
    with session_on(export_model(copy, tmp_path / "repository")) as call:
        images = [encode(CLEAN), encode(resize(CLEAN, (4 * SIZE,) * 2))]
        assert call("serving_default", images)["fit"].tolist() == [True, False]


def test_tiles_give_the_fast_paths_candidates(call, detector):
    outputs = call("tiles", np.stack([CLEAN, PIXELS]))
    ((found, novelty),) = detector.backend().run([PIXELS], 0.5)
    assert (outputs["scores"][1] >= 0.5).sum() == pytest.approx(len(found.scores), abs=4)
    assert outputs["scores"][1, 0] == pytest.approx(found.scores.max(), abs=0.03)
    assert outputs["novelty"][1] == pytest.approx(novelty, rel=0.2)


def test_each_warm_up_request_runs(call, exported, model):
    records = tf.data.TFRecordDataset(str(exported / "assets.extra/tf_serving_warmup_requests"))
    answers = {}
    for record in records:
        request = PredictionLog.FromString(record.numpy()).predict_log.request
        (tensor,) = request.inputs.values()
        signature = request.model_spec.signature_name
        answers[signature] = call(signature, tf.make_ndarray(tensor))
    assert set(answers) == {"serving_default", "tiles", "metadata"}
    described = json.loads(answers["metadata"]["model_json"][0])
    assert described == json.loads((model / "model.json").read_bytes())


def test_the_graph_holds_no_python_xla_or_cpu_specific_ops(exported):
    (graph,) = SavedModel.FromString((exported / "saved_model.pb").read_bytes()).meta_graphs
    functions = graph.graph_def.library.function
    ops = {node.op for function in functions for node in function.node_def}
    assert "Conv2D" in ops
    assert [op for op in ops if "PyFunc" in op or op.startswith(("Xla", "_"))] == []
    assert not any(function.attr["_XlaMustCompile"].b for function in functions)


def test_numbers_are_never_reused_and_any_version_opens_as_a_model(model, exported, tmp_path):
    repository = shutil.copytree(exported.parents[1], tmp_path / "repository")
    shutil.rmtree(repository / "pv/1")
    parent = ModelFolder.open(model)
    assert export_model(parent, repository) == repository / "pv/2"
    assert [path.name for path in (repository / "pv").glob("[!.]*")] == ["2"]
    (repository / "pv/2").rename(repository / "pv/10")
    (repository / "pv/9").mkdir()
    for path in repository / "pv", repository / "pv/10":
        assert ModelFolder.open(path).info == parent.info


def test_a_network_of_a_later_release_is_refused_by_name(model, tmp_path):
    info = shutil.copytree(model, tmp_path / "copy") / "model.json"
    info.write_bytes(info.read_bytes().replace(b'"slim"', b'"future"'))
    for words in ["export", "--repository", "r"], ["finetune", "--data", "d", "--out", "o"]:
        done = support.call(*words, "--model", "copy", cwd=tmp_path, status=2)
        assert "no network 'future'" in done.stderr


def test_a_damaged_model_or_a_bad_name_leaves_no_version(model, tmp_path):
    copy = ModelFolder.open(shutil.copytree(model, tmp_path / "copy"))
    with pytest.raises(InputError, match="letters, digits"):
        export_model(copy, tmp_path / "repository", "../pv")
    (copy.path / "graph.bin").write_bytes(b"")
    with pytest.raises(InputError, match="damaged"):
        export_model(copy, tmp_path / "repository")
    assert list(tmp_path.glob("repository/pv/*/*.pb")) == []
