"""What an app's pages need from other hosts, such as a CDN: recorded once, and replayed offline."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import BrowserContext, Route
from pydantic import BaseModel

from codesign.digests import digest
from codesign.files import read_json, write_atomically


class Answer(BaseModel):
    url: str
    content_type: str


@dataclass(frozen=True)
class Recorded:
    folder: Path
    hosts: Sequence[str]
    may_fetch: bool = False  # only ever for the owner's own code: a submission's addresses are never fetched

    def serve_in(self, context: BrowserContext) -> None:
        if self.hosts:
            context.route(lambda url: urlsplit(url).netloc in self.hosts, self._answer)

    def _answer(self, route: Route) -> None:
        request = route.request
        body = self.folder / digest(request.url)
        about = body.with_suffix(".json")
        if request.method == "GET" and self.may_fetch and not about.exists():
            self._fetch(request.url, request.headers["user-agent"], body)
        if request.method != "GET" or not about.exists():
            route.abort()
            return
        content_type = read_json(about, Answer).content_type
        route.fulfill(body=body.read_bytes(), content_type=content_type, headers={"Access-Control-Allow-Origin": "*"})

    def _fetch(self, url: str, user_agent: str, body: Path) -> None:
        """A failure leaves it unrecorded, and so among the page's refused requests."""
        import httpx2

        try:
            reply = httpx2.get(url, headers={"User-Agent": user_agent}, follow_redirects=True, timeout=10)
            reply.raise_for_status()
        except httpx2.HTTPError:
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        body.write_bytes(reply.content)
        answer = Answer(url=url, content_type=reply.headers.get("content-type", "application/octet-stream"))
        write_atomically(body.with_suffix(".json"), answer.model_dump_json(indent=1))
