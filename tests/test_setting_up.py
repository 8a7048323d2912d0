"""What a stranger's machine needs: a small torch, a CuPy that can compile, and workers that start on macOS."""

import os
import socket
import subprocess
import threading
from contextlib import closing, suppress
from pathlib import Path

import tomllib

from support import toy, toy_with
from zerosize.backend import Backend
from zerosize.driver.worker import Worker

ROOT = Path(__file__).parents[1]


def installs(*variables):
    command = ["make", "--dry-run", "--always-make", ".venv/installed", *variables]
    printed = subprocess.run(command, cwd=ROOT, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True).stdout
    return [line.partition(" --quiet ")[2] for line in printed.splitlines() if "pip install" in line]


def test_torch_comes_from_another_index_only_if_one_is_named():
    (usual,) = installs()
    first, second = installs("TORCH_INDEX=somewhere")
    assert "index" not in usual
    assert first.startswith("--index-url 'somewhere' torch==")
    assert second == usual


def test_cupy_comes_with_a_compiler_for_either_cuda():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert extras["cupy"] + extras["cupy13"] == ["cupy-cuda12x[ctk]", "cupy-cuda13x[ctk]"]


def test_a_worker_starts_with_tf32_off(tmp_path, monkeypatch):
    monkeypatch.delenv("NVIDIA_TF32_OVERRIDE", raising=False)
    source = (
        "import dataclasses, os\nusual = load\n"
        "def load(options):\n    return dataclasses.replace(usual(options), version=os.getenv('NVIDIA_TF32_OVERRIDE'))"
    )
    with closing(Worker(Backend.parse(toy(adapter=toy_with(tmp_path, source))))) as worker:
        assert worker.info.version == "0"


def test_a_passed_socket_stays_open_until_the_worker_has_it(monkeypatch):
    """macOS drops one that its sender closes first. Here the socket is slow to arrive."""
    send, on_arrival = socket.send_fds, []

    def slowly(through, data, descriptors):
        copy = os.dup(descriptors[0])

        def arrive():
            with suppress(OSError):
                on_arrival.append(os.path.sameopenfile(descriptors[0], copy))
            send(through, data, [copy])
            os.close(copy)

        threading.Timer(0.1, arrive).start()

    monkeypatch.setattr(socket, "send_fds", slowly)
    with closing(Worker(Backend.parse(toy()))) as worker:
        worker.connect()
    assert on_arrival == [True]
