"""SeaweedFS's S3 gateway, which honours If-None-Match, with one bucket."""

import shutil
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from .process import HOST, Kind
from .programs import from_conda_forge

BUCKET = "triplemill"
PARTS = ["s3", "master", "volume", "filer"]


def prepare(folder: Path, ports: list[int], settings: dict[str, str]) -> list[str]:
    weed = shutil.which("weed") or from_conda_forge("weed", ["seaweedfs=4.18"])
    (folder / "data").mkdir(exist_ok=True)
    names = [f"{part}.{port}" for port in ["port", "port.grpc"] for part in PARTS]
    flags = {
        **{name: str(port) for name, port in zip(names, ports, strict=True)},
        "dir": "data",
        "ip": HOST,
        "ip.bind": HOST,
        "s3": "true",
        "s3.iam": "false",  # with it, a server that has no users refuses everyone
        "s3.port.iceberg": "0",
        "master.electionTimeout": "1s",
        "master.telemetry": "false",
        "master.volumeSizeLimitMB": "256",
        "volume.max": "1000",
        "volume.minFreeSpace": "0",
        "volume.preStopSeconds": "0",
        **settings,
    }
    return [weed, "server", *(f"-{name}={value}" for name, value in flags.items())]


def ready(port: int, _: str) -> bool:
    """The gateway answers before it can store anything, so readiness is a write that succeeds."""

    def status(method: str, path: str, body: bytes = b"") -> int:
        connection = HTTPConnection(HOST, port, timeout=30)
        try:
            connection.request(method, path, body)
            return connection.getresponse().status
        finally:
            connection.close()

    probe = f"/{BUCKET}/.ready"
    try:
        status("PUT", f"/{BUCKET}")
        return status("PUT", probe, b"ready") == 200 and status("DELETE", probe) == 204
    except (OSError, HTTPException):
        return False


KIND = Kind("http://", [8333, 9333, 8340, 8888, 18333, 19333, 18340, 18888], prepare, ready)
