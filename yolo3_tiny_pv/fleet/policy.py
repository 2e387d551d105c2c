"""The bucket policy that keeps each site to its own prefix and the published models."""

import re
from typing import Any

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.layout import MODELS, SITES
from yolo3_tiny_pv.fleet.store import full_url


def bucket_policy(url: str, account: str) -> dict[str, Any]:
    """Each user of `account` is the site of that name, so one policy serves any number."""
    place = full_url(url).removeprefix("s3://")
    if not url.startswith("s3://") or not re.fullmatch(r"[\w./-]+", place):
        raise InputError("a policy is for s3://BUCKET[/PREFIX], in letters, digits and _ . / -")
    account = account.replace("-", "")  # As AWS's console shows it.
    if not re.fullmatch(r"[0-9]{12}", account):
        raise InputError(f"'{account}': an AWS account is 12 digits")
    bucket, _, prefix = f"{place}/".partition("/")
    own, models = f"{prefix}{SITES}/${{aws:username}}/*", f"{prefix}{MODELS}/*"

    def allow(name: str, actions: list[str], keys: list[str], **conditions: Any) -> dict[str, Any]:
        return {
            "Sid": name,
            "Effect": "Allow",
            "Principal": "*",
            "Action": [f"s3:{action}" for action in actions],
            "Resource": [f"arn:aws:s3:::{bucket}/{key}".rstrip("/") for key in keys],
            "Condition": {"StringEquals": {"aws:PrincipalAccount": account}} | conditions,
        }

    statements = [
        allow("OwnPrefix", ["GetObject", "PutObject"], [own]),
        allow("PublishedModels", ["GetObject"], [models]),
        # AWS matches a listing against the bucket, and SeaweedFS against its prefix.
        allow("ListBoth", ["ListBucket"], ["", "*"], StringLike={"s3:prefix": [own, models]}),
    ]
    return {"Version": "2012-10-17", "Statement": statements}
