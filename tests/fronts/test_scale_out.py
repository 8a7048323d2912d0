import json
import shutil
import subprocess
import sys

from support import CASES, TOY, toy

SOCKET_WORKER = """
from execnet.script import socketserver
import execnet
socketserver.execmodel = execnet.gateway_base.get_execmodel("main_thread_only")
listener = socketserver.bind_and_listen("127.0.0.1:0", socketserver.execmodel)
open("../port.tmp", "w").write(str(listener.getsockname()[1]))
print("listening", flush=True)
socketserver.startserver(listener, loop=False)
"""


def test_shards_are_even_disjoint_and_the_same_each_time(here, zerosize, tmp_path):
    (tmp_path / "many.yaml").write_text("op: [mean, max]\ncases: {any: {args: {x: [A, B, C]}, matrix: {axis: [0, 1]}}}")

    def ids(*flags, command=here):
        done = command("run", "-b", toy(), "--cases", "many.yaml", "--no-baseline", "--tier", "full", *flags)
        assert done.status == 0
        return [result["id"] for result in done.results]

    whole = ids()
    shards = [ids("--shard", f"{n}/3") for n in (1, 2, 3)]
    assert sorted(name for shard in shards for name in shard) == sorted(whole)
    assert max(map(len, shards)) - min(map(len, shards)) <= 2  # at most one for each case
    assert ids("--shard", "2/3", "-j", "2", command=zerosize) == shards[1]


def test_results_reach_the_controller_from_a_socket_worker(here, tmp_path):
    controller, there = tmp_path / "controller", tmp_path / "worker"
    for folder in (controller, there):
        folder.mkdir()
        (folder / "conftest.py").write_text('pytest_plugins = ["zerosize.plugin"]\n')
        shutil.copy(CASES, folder)
    shutil.copy(TOY, there)  # only the worker has the framework
    backend = toy("wrong-value", "op=mean", adapter=TOY.name)
    with subprocess.Popen(
        [sys.executable, "-c", SOCKET_WORKER], cwd=there, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout.readline() == "listening\n"
            worker = f"socket=127.0.0.1:{(tmp_path / 'port.tmp').read_text()}//chdir={there}"
            command = ["pytest", "-q", "--dist=load", f"--tx={worker}", f"--backend={backend}", "--results=out.jsonl"]
            done = subprocess.run(
                [sys.executable, "-m", *command], cwd=controller, capture_output=True, text=True, timeout=120
            )
        finally:
            server.kill()
    assert done.returncode == 1, done.stdout + done.stderr
    lines = [json.loads(line) for line in (controller / "out.jsonl").read_text().splitlines()]
    alone = here("run", "-b", toy("wrong-value", "op=mean"), "--cases", CASES)
    assert {line["id"]: line["verdict"] for line in lines if "verdict" in line} == alone.verdicts
    assert lines[-1]["complete"]
    assert not list(there.rglob("*.jsonl"))
