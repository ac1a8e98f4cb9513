"""What a harness really sends. It is started as in a trial, and ended at its first call, which no model gets."""

from contextlib import suppress
from pathlib import Path

from codesign.folders.scratch import scratch_folder
from codesign.gateway.access import ModelAccess
from codesign.gateway.gateway import Gateway
from codesign.gateway.limits import Stop
from codesign.gateway.preflight import usual_request
from codesign.gateway.upstream import Client
from codesign.gateway.wires import Request
from codesign.gateway.wires.wire import PING
from codesign.harness.assignment import Assignment, Message
from codesign.harness.protocol import Harness
from codesign.installs.dependencies import Dependencies
from codesign.instances.inputs import TaskInputs
from codesign.instances.instance import Instance
from codesign.run.options import EvalOptions
from codesign.sandbox.box import Sandbox, SandboxError
from codesign.suite.task import Task

LONGEST_START_SEC = 60
MOST_SIDE_CALLS = 3


def first_request(harness: Harness, access: ModelAccess, task: Task, options: EvalOptions, sandbox: Sandbox) -> Request:
    """Its first call that offers tools, or else its last. For a harness that makes none, a usual one."""
    requests: list[Request] = []
    with scratch_folder() as scratch, _Recorder(requests, access, scratch / "calls.jsonl", sandbox) as gateway:
        (scratch / "attachments").mkdir()
        workspace, timeout_sec = scratch / "workspace", min(LONGEST_START_SEC, options.limits.timeout_sec)
        inputs = TaskInputs(Instance(task, 0), scratch / "attachments", opening=PING if options.user.name else None)
        inputs.make_workspace(workspace, Dependencies())
        assignment = Assignment(inputs, access.model, workspace, timeout_sec, scratch, sandbox, Dependencies(), gateway)
        assignment.messages.clear()
        assignment.tell(Message(PING))
        with suppress(SandboxError):  # the trials will meet it too, and report it
            harness.run(assignment)
    return next(filter(_offers_tools, requests), requests[-1]) if requests else usual_request(harness.api)


def _offers_tools(request: Request) -> bool:
    return bool(request.wire.tools(request.body))


class _Recorder(Gateway):
    def __init__(self, requests: list[Request], access: ModelAccess, log: Path, sandbox: Sandbox) -> None:
        super().__init__(access, log, sandbox.cancel)
        self._requests = requests

    def _call_model(self, request: Request, client: Client, only_count: bool) -> None:
        if not only_count:
            self._requests.append(request)
            if _offers_tools(request) or len(self._requests) > MOST_SIDE_CALLS:
                self.call_limits.halt(Stop("finished"))
        client.answer(400, request.wire.error_body("No model answers during the preflight.", "preflight"), "preflight")
