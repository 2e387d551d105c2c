"""The main workflow, with the scripts that a user runs, on the paper's network."""

import json
import sys

from serving_support import serve_command

from yolo3_tiny_pv.datasets.generated import generate_dataset
from yolo3_tiny_pv.inference.model_folder import ModelFolder

from support import ROOT, read_records, run


def test_from_the_clouds_training_to_the_edges_inference(tmp_path):
    def script(name, line, status=0):
        command = [sys.executable, ROOT / name]
        return run(*line.split(), command=command, status=status, cwd=tmp_path).stdout

    generate_dataset(tmp_path / "cloud", 48, 64, seed=1)
    generate_dataset(tmp_path / "site", 16, 64, seed=2)
    recipe = "--network paper --input-size 64 --epochs 12"
    script("cloud/train.py", f"--data cloud {recipe} --out generic --repository models")
    parent = ModelFolder.open(tmp_path / "generic")
    assert parent.info.network == "paper"

    for out, options in ("frozen", "--trainable-layers 2"), ("unfrozen", ""):
        line = f"--model models/pv --data site --epochs 3 {options} --out {out}"
        assert "against the parent's" in script("edge/finetune.py", line)
        child = json.loads((tmp_path / out / "model.json").read_bytes())
        assert (child["network"], child["parent"]) == ("paper", parent.id)

    assert "2" in script("cloud/export.py", "--model unfrozen --repository models --name pv")
    with serve_command(tmp_path / "models", tmp_path / "log") as (address, _):
        script("edge/infer.py", f"site --server {address} --min-score 0.01 --out remote")
    script("edge/infer.py", "site --model unfrozen --min-score 0.01 --out local")
    remote, local = (read_records(tmp_path / name) for name in ("remote", "local"))
    assert len(remote) == 16
    assert sum(len(record["detections"]) for record in remote.values()) >= 8
    assert remote == local
