"""The main workflow, with the scripts that a user runs, on the paper's network."""

from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.serving.config import ServerConfig
from yolo3_tiny_pv.serving.server import running_server

from support import call, read_records


def test_from_the_clouds_training_to_the_edges_inference(tmp_path):
    def script(name, line):
        return call(*line.split(), script=name, cwd=tmp_path).stdout

    generate_dataset(tmp_path / "cloud", 12, 64, seed=1)
    generate_dataset(tmp_path / "site", 8, 64, seed=2)
    recipe = "--network paper --input-size 64 --epochs 16"
    script("cloud/train.py", f"--data cloud {recipe} --out generic")
    parent = ModelFolder.open(tmp_path / "generic")
    assert parent.info.network == "paper"
    assert "1" in script("cloud/export.py", "--model generic --repository models --name pv")

    line = "--model models/pv --data site --epochs 3 --trainable-layers 2 --out child"
    assert "against the parent's" in script("edge/finetune.py", line)
    child = ModelFolder.open(tmp_path / "child").info
    assert (child.network, child.parent) == ("paper", parent.id)

    assert "2" in script("cloud/export.py", "--model child --repository models --name pv")
    with running_server(tmp_path / "models", ServerConfig(port=0, rest_port=0)) as server:
        script("edge/infer.py", f"site --server {server.grpc} --min-score 0.005 --out remote")
    script("edge/infer.py", "site --model child --min-score 0.005 --out local")
    remote, local = (read_records(tmp_path / name) for name in ("remote", "local"))
    assert len(remote) == 8
    assert sum(len(record["detections"]) for record in remote.values()) >= 8
    assert remote == local
