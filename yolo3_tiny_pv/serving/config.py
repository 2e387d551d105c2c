"""The embedded server's settings."""

from typing import Annotated, Self

from pydantic import Field, FilePath, PositiveFloat, SecretStr, model_validator

from yolo3_tiny_pv.serving.protocol import check_token, is_loopback
from yolo3_tiny_pv.settings import Settings

Port = Annotated[int, Field(ge=0, le=65535)]
SHORTEST_TOKEN = 16


class ServerConfig(Settings):
    host: str = "127.0.0.1"
    port: Port = 8500
    rest_port: Port = 8501
    token: SecretStr | None = None
    tls_cert: FilePath | None = None
    tls_key: FilePath | None = None
    max_request_mb: Annotated[int, Field(ge=1, le=2000)] = 64
    max_queue: Annotated[int, Field(ge=1, le=1024)] = 64
    timeout_seconds: Annotated[PositiveFloat, Field(le=86400)] = 30

    @model_validator(mode="after")
    def _check_protection(self) -> Self:
        if bool(self.tls_cert) != bool(self.tls_key):
            raise ValueError("TLS needs both --tls-cert and --tls-key")
        if self.token:
            check_token(self.token.get_secret_value())
            if len(self.token) < SHORTEST_TOKEN:
                raise ValueError(f"the token needs at least {SHORTEST_TOKEN} characters")
        if not (is_loopback(self.host) or self.token or self.tls_cert):
            raise ValueError(
                f"other machines can reach '{self.host}'; set PVDETECT_TOKEN, "
                "or pass --tls-cert and --tls-key"
            )
        return self

    @property
    def max_request_bytes(self) -> int:
        return self.max_request_mb * 1_000_000
