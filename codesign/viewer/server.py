"""The viewer's application, and its guards."""

import logging
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from socket import create_server

from flask import Flask, abort, g, redirect, render_template, request, send_file
from pydantic import ValidationError
from werkzeug import Response
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from codesign.errors import UsageError
from codesign.reports.exports import dollars, percent
from codesign.store.folder import RunFolder
from codesign.store.reviews import MAX_NOTE, Review, append_review, standing_verdict
from codesign.viewer.index import RunIndex
from codesign.viewer.pages import find_trial, next_url, pages, snapshot
from codesign.viewer.trial_files import SHOWN_AS

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
}


def make_app(run_index: RunIndex, reviewer: str = "", *, is_live: bool = True) -> Flask:
    app, token = Flask(__name__), secrets.token_hex(16)
    # Any other name is a site that has pointed its own at this machine.
    app.config.update(TRUSTED_HOSTS=["localhost", "127.0.0.1"], MAX_CONTENT_LENGTH=2**16)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters.update(percent=percent, dollars=dollars)
    app.jinja_env.globals.update(is_live=is_live, token=token, runs=run_index.runs, max_note=MAX_NOTE)
    app.register_blueprint(pages)
    frozen = None if is_live else run_index.now()

    @app.before_request
    def look_at_the_runs() -> None:
        g.run_index, g.is_live = run_index, is_live
        if request.endpoint not in (None, "static", "file"):
            g.snapshot = frozen or run_index.now()

    @app.after_request
    def guard(response: Response) -> Response:
        response.headers.update(HEADERS)
        return response

    @app.errorhandler(HTTPException)
    @app.errorhandler(UsageError)
    def explain(error: HTTPException | UsageError) -> tuple[str, int]:
        status, words = (
            (error.code or 500, error.description) if isinstance(error, HTTPException) else (500, str(error))
        )
        return render_template("error.html", status=status, words=words), status

    @app.get("/version")
    def version() -> str:
        return snapshot().version

    @app.get("/files/<name>")
    def file(name: str) -> Response:
        path = run_index.files.get(name)
        if not (path and path.is_file() and path.resolve() == path):
            abort(404)
        shown_as = SHOWN_AS.get(path.suffix.lower())
        return send_file(path, shown_as or "application/octet-stream", as_attachment=not shown_as, max_age=60)

    @app.post("/review-<trial_id>-<int:index>.html")
    def add_review(trial_id: str, index: int) -> Response:
        is_ours = request.origin in (None, request.host_url.rstrip("/"))
        if not (is_ours and secrets.compare_digest(request.form.get("token", "").encode(), token.encode())):
            abort(403, "That form is from another site, or from before the viewer was restarted. Reload it.")
        trial = find_trial(trial_id)
        if (trial, index) not in snapshot().queue:
            abort(404)
        result, form = trial.record.requirements[index], request.form
        evidence = trial.record.grade and trial.record.grade.evidence
        shown = form.get("requirement"), form.get("judged"), form.get("evidence", evidence)
        if shown != (result.id, standing_verdict(result), evidence):
            abort(409, "The trial was judged again while that page was open. Go back, copy your note, and reload.")
        fields = {
            name: form.get(name, "").replace("\r\n", "\n") for name in ("requirement", "verdict", "judged", "note")
        }
        try:
            review = Review.model_validate(fields | {"trial": trial.name, "reviewer": reviewer, "evidence": evidence})
        except ValidationError:
            abort(400, f"Give a verdict, and a note of up to {MAX_NOTE} characters.")
        if review.verdict != review.judged and not review.note.strip():
            abort(400, "Overruling a verdict needs a note. Go back and say why.")
        if trial.run.reviews.is_symlink():
            abort(403, "The run's reviews.jsonl is a link, and is not written through.")
        try:
            append_review(trial.run.reviews, review)
        except OSError as error:
            abort(500, f"The review was not saved: {error.strerror}. Go back, and your note will be there.")
        return redirect(next_url(trial, index), 303)

    return app


@contextmanager
def viewer_server(runs: Sequence[RunFolder], port: int, reviewer: str = "") -> Iterator[BaseWSGIServer]:
    run_index = RunIndex(runs)
    run_index.now()
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        listener = create_server(("127.0.0.1", port))
    except OSError as error:
        raise UsageError(f"Port {port} cannot be used. Choose another with --port, or leave that out.") from error
    with listener, make_server("127.0.0.1", port, make_app(run_index, reviewer), True, fd=listener.fileno()) as server:
        yield server
