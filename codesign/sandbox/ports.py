"""Loopback ports: which are free, and whether a server answers."""

import socket
from collections.abc import Callable


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def is_taken(port: int) -> bool:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return True
    return False


def answers_http(dial: Callable[[], socket.socket], path: str, timeout_sec: float) -> bool:
    """Any status will do: a page that fails is for the checks to find."""
    try:
        with dial() as connection:
            connection.settimeout(timeout_sec)
            connection.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode())
            return connection.recv(65536).startswith(b"HTTP")
    except OSError:
        return False
