"""The store, on a folder and on a real S3 server."""

import json
import os
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.layout import Shelf
from yolo3_tiny_pv.fleet.store import full_url, open_store

from fleet_support import write_labelled
from support import call

on_both = pytest.mark.parametrize("fleet", ["folder", "s3"], indirect=True)


@on_both
def test_of_several_writers_one_creates_an_entry(fleet):
    shelf = Shelf(fleet.store, "models")
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda writer: shelf.append(1, bytes([writer])), range(8)))
    assert won.count(True) == 1
    assert shelf.entry(1) == bytes([won.index(True)])
    assert shelf.append(1, shelf.entry(1))


@on_both
def test_a_log_is_read_past_one_page_and_from_a_cursor(fleet):
    store = fleet.store
    shelf = Shelf(store, "sites/north")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.write(shelf.entry_key(n), b"x"), range(1, 1011)))
    store.write("sites/north/log/notes.txt", b"x")
    store.write("sites/north-east/log/000000009999.json", b"x")
    assert shelf.numbers() == list(range(1, 1011))
    assert shelf.numbers(after=1008) == [1009, 1010]
    assert store.folders("sites") == ["north", "north-east"]
    assert store.names("sites/south/log") == []


@on_both
def test_a_missing_or_oversized_object(fleet):
    fleet.store.write("models/large", bytes(100))
    with pytest.raises(InputError, match="limit of 99 bytes"):
        fleet.store.read("models/large", 99)
    with pytest.raises(FileNotFoundError):
        fleet.store.read("models/absent", 99)


@pytest.mark.parametrize("fleet", ["s3"], indirect=True)
def test_the_policy_keeps_a_site_to_its_own_prefix(fleet):
    fleet.cloud("publish", "--model", fleet.model)
    write_labelled(fleet.add_site("north") / "labels", [1])
    fleet.edge("north", "sync")
    image = fleet.items("north", "label")[0].image
    record = fleet.store.names("cloud/blobs")[0]

    south = fleet.s3.store(fleet.url, "south")
    assert south.names("models/log") == ["000000000001.json"]
    assert south.create("sites/south/log/000000000001.json", b"{}")
    forbidden = [
        lambda: south.read(f"sites/north/blobs/{image}", 1 << 20),
        lambda: south.read("sites/north/log/000000000001.json", 1 << 20),
        lambda: south.read(f"cloud/blobs/{record}", 1 << 20),
        lambda: south.names("sites/north/blobs"),
        lambda: south.folders("sites"),
        lambda: south.write(f"sites/north/blobs/{image}", b"x"),
        lambda: south.create("sites/north/log/000000000002.json", b"{}"),
        lambda: south.write("sites/south-east/status.json", b"{}"),
        lambda: south.create("models/log/000000000002.json", b"{}"),
    ]
    for attempt in forbidden:
        with pytest.raises(ConnectionError, match="refused: AccessDenied"):
            attempt()
    with pytest.raises(Exception, match="AccessDenied"):
        south._bucket.delete(f"sites/north/blobs/{image}")
    assert Shelf.of_site(fleet.store, "north").blob(image)


def test_the_policy_command_names_the_account_in_every_statement():
    done = call("cloud", "policy", "--store", "s3://pv/", "--account", "1234-5678-9012")
    statements = json.loads(done.stdout)["Statement"]
    assert statements[0]["Resource"] == ["arn:aws:s3:::pv/sites/${aws:username}/*"]
    accounts = {one["Condition"]["StringEquals"]["aws:PrincipalAccount"] for one in statements}
    assert accounts == {"123456789012"}
    call("cloud", "policy", "--store", "s3://pv", "--account", "*", status=2)


def test_a_bucket_without_credentials_is_refused_before_any_request():
    # Opening makes no request in any case, and the endpoint is this machine.
    environment = {"AWS_ENDPOINT_URL": "http://127.0.0.1:1"}
    with (
        mock.patch.dict(os.environ, environment, clear=True),
        pytest.raises(InputError, match="set AWS_ACCESS_KEY_ID"),
    ):
        open_store("s3://pv")


def test_addresses_of_a_store(tmp_path):
    assert full_url((tmp_path / "a b").as_uri()) == str(tmp_path / "a b")
    assert full_url("S3://pv/fleet/") == "s3://pv/fleet"
    for url in "https://pv", "s3://", "s3://key:secret@pv", "":
        with pytest.raises(InputError, match="a folder or s3") as error:
            full_url(url)
        assert "secret" not in str(error.value)
