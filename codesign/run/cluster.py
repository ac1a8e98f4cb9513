"""`--executor ray`: trials go out to a cluster, and their folders come back. Only this machine writes the run."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from codesign import bundled
from codesign.errors import Cancelled, UsageError
from codesign.gateway.prices import Budget
from codesign.harness.command import CommandHarness
from codesign.judging.bench import judging_digest
from codesign.judging.workshop import Workshop
from codesign.run.agents import Agent
from codesign.run.baseline import keep_baseline
from codesign.run.node import Errand, Part, attend
from codesign.run.options import EvalOptions
from codesign.run.parcels import pack, replace_folder
from codesign.run.trial import Trial
from codesign.sandbox.box import scratch_folder
from codesign.sandbox.trees import digest
from codesign.suite.packing import copy_task
from codesign.suite.suite import Suite
from codesign.suite.task import Task

CORES: dict[Part, float] = {"agent": 0.25, "judge": 1}  # agents mostly wait
LOST_NODE_RETRIES = 3
KEY_SETTINGS = (
    *(
        f"{each}_API_KEY"
        for each in ("OPENAI", "ANTHROPIC", "GEMINI", "GOOGLE", "OPENROUTER", "CODESIGN_JUDGE", "CODESIGN_USER")
    ),
    *(f"{each}_BASE_URL" for each in ("OPENAI", "ANTHROPIC", "GOOGLE_GEMINI", "OPENROUTER")),
)


def require_ray() -> None:
    if not find_spec("ray"):
        raise UsageError("--executor ray needs Ray: pip install '.[ray]' in a clone of codesign, on every node.")


class Cluster:
    def __init__(self, suite: Suite, options: EvalOptions, budget: Budget, workshop: Workshop) -> None:
        self._suite, self._options, self._budget, self._workshop = suite, options, budget, workshop
        self._parcels: dict[str, tuple[str, Any]] = {}
        self._packing = threading.Lock()

    @contextmanager
    def connected(self) -> Iterator["Cluster"]:
        os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
        import ray

        address = self._options.ray_address
        own = {} if address or "RAY_ADDRESS" in os.environ else {"address": "local", "include_dashboard": False}
        try:
            ray.init(**{"address": address, **own}, log_to_driver=False, logging_level="error")
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise UsageError(f"Ray could not be reached at {address or 'this machine'}: {error}") from error
        try:
            with redirect_stdout(sys.stderr):  # Ray prints its news of lost nodes
                yield self
        finally:
            ray.shutdown()

    def run_trial(self, trial: Trial, agent: Agent) -> None:
        """The work comes home before it is judged, so that a node lost while judging costs no model call."""
        record = trial.record
        self._workshop.attachments(trial.instance, trial.attachments)
        if not record.is_frozen:
            before_usd = record.usage.cost_usd or 0
            self._send("agent", trial, agent)
            self._budget.charge((record.usage.cost_usd or 0) - before_usd)
        if record.is_frozen:
            keep_baseline(trial.instance, trial.run.baseline(record), self._workshop)
            self._send("judge", trial, agent)

    def _send(self, part: Part, trial: Trial, agent: Agent) -> None:
        import ray

        suite_digest, suite_parcel = self._parcel_of(trial.instance.task)
        options, files = self._for_one_pair(agent)
        errand = Errand(
            part,
            trial.record,
            options,
            judging_digest(trial.instance),
            suite_digest,
            files,
            run=pack(trial.run.path, [trial.folder.path, trial.attachments]),
            keys={name: os.environ[name] for name in KEY_SETTINGS if name in os.environ},
        )
        # A worker serves one errand, so that no key outlasts it there.
        remote = ray.remote(num_cpus=CORES[part], max_retries=LOST_NODE_RETRIES, max_calls=1)(attend)
        pending = remote.remote(errand, suite_parcel)
        while not ray.wait([pending], timeout=0.5)[0]:
            if self._workshop.sandbox.cancel.is_set():
                ray.cancel(pending, force=True)  # its sandboxes die with it
                raise Cancelled
        if isinstance(answer := ray.get(pending), UsageError):
            raise answer
        replace_folder(answer, trial.folder.path, last=("frozen.json", "record.json"))
        for name, value in trial.folder.read() or ():
            setattr(trial.record, name, value)

    def _parcel_of(self, task: Task) -> tuple[str, Any]:
        import ray

        with self._packing:
            if task.id not in self._parcels:
                with scratch_folder() as root:
                    copy_task(self._suite, task, root)
                    self._parcels[task.id] = digest(root), ray.put(pack(root, root.iterdir()))
            return self._parcels[task.id]

    def _for_one_pair(self, agent: Agent) -> tuple[EvalOptions, dict[str, bytes]]:
        options, harness, files = self._options, agent.harness, dict[str, bytes]()
        name = harness.name
        if isinstance(harness, CommandHarness) and harness.path.parent != bundled.HARNESSES.resolve():
            files = {
                f"harness/{each.name}": each.read_bytes()
                for each in (harness.path, *harness.scripts.values())
                if each.parent == harness.path.parent
            }
            name = f"harness/{harness.path.name}{f'@{harness.version}' if harness.is_named_by_version else ''}"
        has_price = agent.access and agent.access.rates and options.prices
        files |= {"prices.toml": options.prices.read_bytes()} if options.prices and has_price else {}
        return replace(
            options,
            harnesses=[name],
            models=[agent.model] if agent.model else [],
            preflight=False,
            provider_apis=agent.access.provider.apis if agent.access else (),
            prices=Path("prices.toml") if has_price else None,
            budget_usd=self._budget.left_usd,
        ), files
