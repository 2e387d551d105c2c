"""The store in an S3 bucket."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from obstore.exceptions import AlreadyExistsError, BaseError
from obstore.store import S3Store

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.store import check_size

# With none of these set, the library would ask the network for a cloud machine's credentials.
CREDENTIAL_VARIABLES = (
    "AWS_ACCESS_KEY_ID",
    "AWS_WEB_IDENTITY_TOKEN_FILE",
    "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI",
    "AWS_METADATA_ENDPOINT",
)
RETRIES, RETRY_SECONDS = 4, 60
# The default of 30 s for a whole request is too short for a model or a photo on a slow link.
REQUEST_MINUTES, CONNECT_SECONDS = 20, 10


class BucketStore:
    """Credentials, region and endpoint come from the usual AWS variables unless given here."""

    def __init__(self, url: str, **settings: Any) -> None:
        self.url = url
        if "access_key_id" not in settings and not any(map(os.environ.get, CREDENTIAL_VARIABLES)):
            raise InputError(f"{url}: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
        with self._plain_errors():
            self._bucket = S3Store.from_url(
                url,
                client_options={
                    # The default endpoint is HTTPS. One that is not was typed so by the user.
                    "allow_http": True,
                    "timeout": timedelta(minutes=REQUEST_MINUTES),
                    "connect_timeout": timedelta(seconds=CONNECT_SECONDS),
                },
                retry_config={
                    "max_retries": RETRIES,
                    "retry_timeout": timedelta(seconds=RETRY_SECONDS),
                },
                **settings,
            )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except (BaseError, OSError) as error:
            answer = re.search(r"<Code>(\w+)</Code>", str(error))
            if answer and answer[1] == "NoSuchKey":
                raise FileNotFoundError(f"{self.url}: an object is missing") from None
            cause = f"refused: {answer[1]}" if answer else str(error).splitlines()[0]
            raise ConnectionError(f"{self.url}: {cause}") from None

    def read(self, key: str, most_bytes: int) -> bytes:
        with self._plain_errors():
            found = self._bucket.get(key)
            check_size(key, found.meta["size"], most_bytes)
            return bytes(found.bytes())

    def write(self, key: str, content: bytes) -> None:
        # A killed multipart upload would leave parts that are billed and never seen.
        with self._plain_errors():
            self._bucket.put(key, content, use_multipart=False)

    def create(self, key: str, content: bytes) -> bool:
        with self._plain_errors():
            try:
                self._bucket.put(key, content, mode="create", use_multipart=False)
            except AlreadyExistsError as error:
                # S3's word for a write that is still under way. The key may yet stay free.
                if "ConditionalRequestConflict" in str(error):
                    raise
                return False
        return True

    def names(self, folder: str, after: str = "") -> list[str]:
        with self._plain_errors():
            found = self._bucket.list(folder, offset=f"{folder}/{after}" if after else None)
            names = (item["path"].removeprefix(f"{folder}/") for item in found.collect())
            return sorted(name for name in names if "/" not in name)

    def folders(self, folder: str) -> list[str]:
        with self._plain_errors():
            prefixes = self._bucket.list_with_delimiter(folder)["common_prefixes"]
        return sorted(prefix.rpartition("/")[2] for prefix in prefixes)
