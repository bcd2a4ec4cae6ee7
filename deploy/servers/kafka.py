"""One Kafka node, both broker and KRaft controller."""

import secrets
from pathlib import Path

from .process import HOST, Kind
from .programs import jvm, run, write_properties

TOOLS = {
    "kafka-topics": "TopicCommand",
    "kafka-console-producer": "ConsoleProducer",
    "kafka-console-consumer": "consumer.ConsoleConsumer",
}


def prepare(folder: Path, ports: list[int], settings: dict[str, str]) -> list[str]:
    """Listeners in the settings join the plain one, and are advertised as they are."""
    broker, controller = (f"{HOST}:{port}" for port in ports)
    listeners = ",".join(filter(None, [f"PLAINTEXT://{broker}", settings.get("listeners")]))
    properties = {
        "process.roles": "broker,controller",
        "node.id": "1",
        "controller.quorum.voters": f"1@{controller}",
        "controller.listener.names": "CONTROLLER",
        "advertised.listeners": listeners,
        "listener.security.protocol.map": (
            "CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_PLAINTEXT:SASL_PLAINTEXT,SASL_SSL:SASL_SSL"
        ),
        "log.dirs": str(folder / "data"),
        "log.cleaner.dedupe.buffer.size": str(4 << 20),
        "offsets.topic.num.partitions": "1",
        "offsets.topic.replication.factor": "1",
        "transaction.state.log.num.partitions": "1",
        "transaction.state.log.replication.factor": "1",
        "transaction.state.log.min.isr": "1",
        "group.initial.rebalance.delay.ms": "0",
        "group.min.session.timeout.ms": "1000",
        **settings,
        "listeners": f"{listeners},CONTROLLER://{controller}",
    }
    file = folder / "server.properties"
    write_properties(file, properties)
    java = jvm("kafka", "512m")
    if not (folder / "data" / "meta.properties").exists():
        run([*java, "kafka.tools.StorageTool", "format", "--cluster-id", secrets.token_hex(11), "--config", str(file)])
    return [*java, "kafka.Kafka", str(file)]


def tool(name: str) -> list[str]:
    return [
        *jvm("kafka", "256m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"),
        f"org.apache.kafka.tools.{TOOLS[name]}",
    ]


KIND = Kind("", [9092, 9093], prepare, ready=lambda _, log: "Kafka Server started" in log)
