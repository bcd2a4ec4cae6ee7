"""Finds the programs and jars that the servers need, and installs missing ones into .tools."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from .process import TOOLS, ServerError, locked

# A quick start matters more here than peak speed.
QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Djava.net.preferIPv4Stack=true"]
JAVA_PACKAGES = ["openjdk=17", "maven=3.9"]
RATTLER = "py-rattler==0.28.0"
INSTALL = """
import asyncio, os, sys, rattler
async def install(folder, *packages):
    channel = os.environ.get("TRIPLEMILL_CONDA_FORGE", "conda-forge")
    records = await rattler.solve([channel], packages, virtual_packages=rattler.VirtualPackage.detect())
    await rattler.install(records, folder, show_progress=False)
asyncio.run(install(*sys.argv[1:]))
"""


def run(command: list[str], environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise ServerError(f"{' '.join(command)} failed:\n{done.stdout[-3000:]}")
    return done.stdout


def from_conda_forge(program: str, packages: list[str]) -> str:
    """Installs with conda's own library, from PyPI, so that the machine needs nothing but Python."""
    folder, client = TOOLS / packages[0].replace("=", "-"), TOOLS / RATTLER.replace("==", "-")
    python = str(client / "bin" / "python")
    with locked(TOOLS / "conda.lock"):
        if not (folder / "installed").exists():
            print(f"Installing {' '.join(packages)} from conda-forge", file=sys.stderr)
            if not (client / "installed").exists():
                run([sys.executable, "-m", "venv", str(client)])
                run([python, "-m", "pip", "install", RATTLER])
                (client / "installed").touch()
            shutil.rmtree(folder, ignore_errors=True)
            run([python, "-c", INSTALL, str(folder), *packages])
            (folder / "installed").touch()
    return str(folder / "bin" / program)


def java() -> str:
    if found := shutil.which("java"):
        banner = subprocess.run([found, "-fullversion"], capture_output=True, text=True).stderr
        if (version := re.search(r'version "(\d+)', banner)) and int(version[1]) >= 17:
            return found
    return from_conda_forge("java", JAVA_PACKAGES)


def jvm(name: str, heap: str, *options: str) -> list[str]:
    """Returns a Java command, up to the main class, with the jars that NAME.pom.xml lists."""
    pom = Path(__file__).with_name(f"{name}.pom.xml")
    jars = TOOLS / f"{name}-{hashlib.sha256(pom.read_bytes()).hexdigest()[:8]}"
    launcher = java()
    with locked(TOOLS / "maven.lock"):
        if not (jars / "installed").exists():
            maven = shutil.which("mvn") or from_conda_forge("mvn", JAVA_PACKAGES)
            print(f"Fetching {name} with Maven", file=sys.stderr)
            goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
            environment = (
                {"JAVA_HOME": str(Path(launcher).resolve().parents[1])} if TOOLS in Path(launcher).parents else {}
            )
            command = [maven, "-B", "-q", "-f", str(pom), goal, "-DincludeScope=runtime", f"-DoutputDirectory={jars}"]
            run(command, {**os.environ, **environment})
            (jars / "installed").touch()
    return [launcher, *QUICK_JVM, f"-Xmx{heap}", *options, "-cp", f"{jars}/*"]


def write_properties(path: Path, properties: dict[str, str]) -> None:
    path.write_text("".join(f"{key}={value}\n" for key, value in properties.items()))
