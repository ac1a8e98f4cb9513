"""Runs one of an app's commands with its services beside it, in the sandbox: `supervisor PLAN`.

It ends when the command does, or at once when a service fails, and says which.
"""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

HOST = "127.0.0.1"
# Each copy of the data is thrown away, so none is made safe from a power cut. What was committed still outlasts a kill.
POSTGRES_SETTINGS = (
    *(f"listen_addresses={HOST}", "unix_socket_directories=", "dynamic_shared_memory_type=mmap", "shared_buffers=32MB"),
    *("fsync=off", "full_page_writes=off", "autovacuum=off", "jit=off", "min_wal_size=2MB", "max_wal_size=16MB"),
    "log_min_messages=fatal",
    "log_min_error_statement=panic",
)


def fail(what: str, status: int) -> NoReturn:
    print(f"`{what}` exited with status {status}.", file=sys.stderr, flush=True)
    os._exit(status if status > 0 else 1)


def run(*argv: str, stdin: str = "") -> None:
    result = subprocess.run(argv, input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode:
        print(result.stdout, flush=True)
        fail(argv[0], result.returncode)


def await_ready(server: subprocess.Popen[bytes], name: str, is_ready: Callable[[], bool]) -> None:
    while not is_ready():
        if (status := server.poll()) is not None:
            fail(name, status)
        time.sleep(0.005)


def start_postgres(data: Path, port: int) -> Callable[[], subprocess.Popen[bytes]]:
    """Gives a function that waits until it is ready, so that the servers start side by side."""
    if not data.exists():
        options = ("--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync", "--wal-segsize=1")
        run("initdb", "-D", str(data), "-U", os.environ["PGUSER"], *options)
        if (database := os.environ["PGDATABASE"]) != "postgres":
            quoted = database.replace('"', '""')
            run("postgres", "--single", "-F", "-D", str(data), "postgres", stdin=f'CREATE DATABASE "{quoted}"\n')
    (state := data / "postmaster.pid").unlink(missing_ok=True)  # a killed server leaves it
    settings = [word for each in POSTGRES_SETTINGS for word in ("-c", each)]
    server = subprocess.Popen(["postgres", "-D", str(data), "-p", str(port), *settings])

    def wait() -> subprocess.Popen[bytes]:
        await_ready(server, "postgres", lambda: state.exists() and state.read_text().split()[-1:] == ["ready"])
        return server

    return wait


def start_redis(data: Path, port: int) -> Callable[[], subprocess.Popen[bytes]]:
    data.mkdir(exist_ok=True)
    settings = {"bind": HOST, "port": port, "dir": data, "appendonly": "yes", "appendfsync": "no", "save": ""}
    argv = [word for name, value in settings.items() for word in (f"--{name}", str(value))]
    server = subprocess.Popen(["redis-server", *argv, "--loglevel", "warning"])

    def answers() -> bool:
        try:
            with socket.create_connection((HOST, port)) as connection:
                connection.sendall(b"PING\r\n")
                return connection.recv(64).startswith(b"+PONG")
        except OSError:
            return False

    def wait() -> subprocess.Popen[bytes]:
        await_ready(server, "redis-server", answers)
        return server

    return wait


def main() -> int:
    plan = json.loads(sys.argv[1])
    folder, ports = Path(plan["folder"]), plan["servers"]
    starters = {"postgres": start_postgres, "redis": start_redis}
    starting = {name: start(folder / name, ports[name]) for name, start in starters.items() if name in ports}
    if "mail" in ports:
        from codesign.services.mail import MAIL_FILE, serve_mail

        serve_mail(HOST, ports["mail"], folder / MAIL_FILE if plan["keeps_mail"] else Path(os.devnull))
    servers = {name: wait() for name, wait in starting.items()}
    names = {server.pid: name for name, server in servers.items()}
    beside = [
        subprocess.Popen(["sh", "-c", line], env=os.environ | ({"PORT": str(port)} if port else {}))
        for line, port in plan["beside"]
    ]
    names |= {process.pid: line for process, (line, _) in zip(beside, plan["beside"], strict=True)}
    command = subprocess.Popen(["sh", "-c", plan["command"]])
    while True:
        ended, code = os.wait()
        status = os.waitstatus_to_exitcode(code)
        if ended == command.pid:
            break
        if status and ended in names:  # one that ends well may have left a daemon
            fail(names[ended], status)
    for server in servers.values():  # cleanly, so that copies of the data start with nothing to recover
        server.send_signal(signal.SIGINT)
        server.wait()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    os._exit(main())
