"""The package works away from the checkout. Its dependencies come from the test environment."""

import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from yolo3_tiny_pv.inference.model_folder import SHIPPED

from support import ROOT, blotches, encode, read_records, run, write_files


def git(*arguments, cwd):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    return subprocess.check_output(["git", *identity, *arguments], cwd=cwd, text=True)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, committed."""
    copy = tmp_path_factory.mktemp("repository")
    for name in "pyproject.toml", "setup.py", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, copy)
    shutil.copytree(ROOT / "yolo3_tiny_pv", copy / "yolo3_tiny_pv")
    for command in ["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "All"]:
        git(*command, cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_detects_with_the_shipped_model(source, repository, tmp_path):
    pip, offline = (
        [sys.executable, "-m", "pip"],
        ["--no-deps", "--no-build-isolation", "--no-index"],
    )
    requirement = f"git+{repository.as_uri()}"
    if source == "wheel":
        run("wheel", *offline, "--wheel-dir", tmp_path, repository, command=pip)
        (requirement,) = tmp_path.glob("*.whl")
    home = tmp_path / "venv"
    venv.create(home)
    paths = sysconfig.get_paths("venv", {"base": home, "platbase": home})
    Path(paths["purelib"], "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    python = [shutil.which("python", path=paths["scripts"])]
    options = {"cwd": write_files(tmp_path / "work", {"a.png": encode(blotches(0))})}
    run(
        "-m",
        "pip",
        "install",
        "--ignore-installed",
        *offline,
        requirement,
        command=python,
        **options,
    )

    program = "import yolo3_tiny_pv; print(yolo3_tiny_pv.__file__)"
    assert run("-c", program, command=python, **options).stdout.startswith(str(home))
    pvdetect = [shutil.which("pvdetect", path=paths["scripts"])]
    run("detect", "a.png", "--out", "out", command=pvdetect, status=1, **options)
    assert read_records(options["cwd"] / "out")["a.png"]["fit"] is False


@pytest.mark.parametrize(("name", "most"), [("generic", 5_000_000), ("generic-large", 15_000_000)])
def test_the_shipped_models_are_small(name, most):
    sizes = [path.stat().st_size for path in (SHIPPED / name).rglob("*")]
    assert 1_000_000 < sum(sizes) < most
