"""Neo4j Community Edition, with Bolt and HTTP."""

import base64
import json
import os
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path

from .process import HOST, Kind, Server, ServerError
from .programs import jvm, write_properties


def java() -> list[str]:
    opened = (f"--add-opens=java.base/{package}=ALL-UNNAMED" for package in ["java.nio", "java.io", "sun.nio.ch"])
    return jvm("neo4j", "768m", "-Dfile.encoding=UTF-8", *opened)


def prepare(folder: Path, ports: list[int], settings: dict[str, str]) -> list[str]:
    bolt, http = (f"{HOST}:{port}" for port in ports)
    properties = {
        "server.bolt.enabled": "true",
        "server.bolt.listen_address": bolt,
        "server.bolt.advertised_address": bolt,
        "server.http.enabled": "true",
        "server.http.listen_address": http,
        "server.http.advertised_address": http,
        "server.memory.pagecache.size": "128m",
        "db.tx_log.preallocate": "false",
        "dbms.security.auth_enabled": "false",
        "dbms.usage_report.enabled": "false",
        **settings,
    }
    write_properties(folder / "neo4j.conf", properties)
    return [
        *java(),
        "org.neo4j.server.CommunityEntryPoint",
        f"--home-dir={folder}",
        f"--config-dir={folder}",
        "--console-mode",
    ]


def admin(folder: Path) -> list[str]:
    """Returns neo4j-admin's command. It works before the first start too, as an import must."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "neo4j.conf").touch()
    return ["env", f"NEO4J_HOME={folder}", f"NEO4J_CONF={folder}", *java(), "org.neo4j.cli.AdminTool"]


def cypher(server: Server, query: str) -> Iterator[str]:
    """Yields the answer's header and rows, with tabs between values. All but plain text is written as JSON."""
    if not server.running():
        raise ServerError("neo4j is not running; run 'deploy/local up neo4j'")
    headers = {"Content-Type": "application/json", "Accept": "application/json"}
    if password := os.environ.get("NEO4J_PASSWORD"):
        headers["Authorization"] = "Basic " + base64.b64encode(f"neo4j:{password}".encode()).decode()
    connection = HTTPConnection(HOST, server.ports()[1])
    connection.request("POST", "/db/neo4j/query/v2", json.dumps({"statement": query}), headers)
    answer = json.load(connection.getresponse())
    if errors := answer.get("errors"):
        raise ServerError(errors[0]["message"])
    for row in [answer["data"]["fields"], *answer["data"]["values"]]:
        yield "\t".join(value if isinstance(value, str) and value.isprintable() else json.dumps(value) for value in row)


KIND = Kind("neo4j://", [7687, 7474], prepare, ready=lambda _, log: "Started." in log)
