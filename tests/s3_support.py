"""A real S3 server on loopback: SeaweedFS, with a user for the cloud and one for each site."""

import json
import shutil
import subprocess
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass

from yolo3_tiny_pv.fleet.bucket import BucketStore
from yolo3_tiny_pv.fleet.policy import bucket_policy

from support import free_ports, skip_without

SITES = ["north", "south", *(f"site-{number}" for number in range(8))]
# What SeaweedFS gives as its users' account.
ACCOUNT = "000000000000"
BUCKET = "fleet"


@dataclass
class S3:
    endpoint: str

    def environment(self, user):
        return {
            "AWS_ENDPOINT_URL": self.endpoint,
            "AWS_ACCESS_KEY_ID": user,
            "AWS_SECRET_ACCESS_KEY": f"{user}-secret",
        }

    def store(self, url, user="cloud"):
        secret = f"{user}-secret"
        return BucketStore(
            url, endpoint=self.endpoint, access_key_id=user, secret_access_key=secret
        )

    def put(self, path, body=""):
        """Calls on the bucket itself, which the product never makes."""
        signing = "--aws-sigv4", "aws:amz:us-east-1:s3", "--user", "cloud:cloud-secret"
        request = "-X", "PUT", "-H", "x-amz-content-sha256: UNSIGNED-PAYLOAD", "-d", body
        command = ["curl", "-sf", "--noproxy", "*", *signing, *request, f"{self.endpoint}/{path}"]
        return subprocess.run(command, capture_output=True).returncode == 0

    def new_store(self):
        """An unused prefix, under the product's policy."""
        url = f"s3://{BUCKET}/{uuid.uuid4().hex}"
        assert self.put(f"{BUCKET}?policy=", json.dumps(bucket_policy(url, ACCOUNT)))
        return url


@contextmanager
def s3_server(folder):
    if not shutil.which("weed"):
        skip_without("weed")
    identities = [
        {
            "name": user,
            "credentials": [{"accessKey": user, "secretKey": f"{user}-secret"}],
            "actions": ["Admin", "Read", "Write", "List"] * (user == "cloud"),
        }
        for user in ["cloud", *SITES]
    ]
    (folder / "users.json").write_text(json.dumps({"identities": identities}))
    names = [
        f"{part}.port{grpc}"
        for part in ("master", "volume", "filer", "s3")
        for grpc in ("", ".grpc")
    ]
    ports = dict(zip(names, free_ports(len(names)), strict=True))
    options = {
        "dir": ".",
        "ip": "127.0.0.1",
        "s3": "true",
        "s3.config": "users.json",
        "s3.port.iceberg": 0,
        "s3.localSocket": "s3.sock",
        "filer.localSocket": "filer.sock",
        "master.electionTimeout": "100ms",
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": 256,
        "volume.max": 100,
        "volume.minFreeSpace": 0,
    } | ports
    command = ["weed", "server", *(f"-{name}={value}" for name, value in options.items())]
    with (folder / "log").open("w") as log:
        server = subprocess.Popen(command, cwd=folder, stdout=log, stderr=log)
    try:
        s3, deadline = S3(f"http://127.0.0.1:{ports['s3.port']}"), time.monotonic() + 120
        while not s3.put(BUCKET):
            assert server.poll() is None, (folder / "log").read_text()[-2000:]
            assert time.monotonic() < deadline
            time.sleep(0.2)
        # The first object waits for the volumes.
        while not s3.put(f"{BUCKET}/ready", "x"):
            assert time.monotonic() < deadline
        yield s3
    finally:
        server.kill()
        server.wait()
