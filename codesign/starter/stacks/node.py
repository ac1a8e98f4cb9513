"""Recognising Next.js, Vite with an API, and other apps with a package.json, in workspaces too."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from codesign.errors import UsageError
from codesign.files import read_json
from codesign.folders.trees import walk
from codesign.installs.node import Package, manager_of
from codesign.starter.stacks.proposal import STATIC, Proposal, Table, merged, within

BUILD_FOLDERS = ("dist", "build", "out", "_site")
# Their `start` serves the source for development; what they build is a static site.
BUNDLERS = re.compile(r"vite|react-scripts|parcel|webpack|vue-cli-service|\bng |eleventy|astro|rollup|esbuild")
ASSET_TOOLS = re.compile(rf"{BUNDLERS.pattern}|tailwindcss|postcss|\bsass\b|gulp")
# Their server runs from what they build, into this folder.
FRAMEWORKS = {
    "next": ("Next.js", "npm exec -- next start", ".next"),
    "nuxt": ("Nuxt", "node .output/server/index.mjs", ".output"),
    "@sveltejs/kit": ("SvelteKit", 'npm exec -- vite preview --port "$PORT"', ".svelte-kit"),
}
HTTP_LIBRARIES = {"express", "fastify", "koa", "hono", "@nestjs/core", "@hapi/hapi", "json-server"}
API_SCRIPTS = ("start:server", "start:api", "server", "api", "start", "dev:server", "dev:api", "dev")
# Next.js fetches Google's fonts as it builds. Given this, it takes each as an empty font, and falls back.
NO_WEB_FONTS = """\
echo 'module.exports = new Proxy({}, {get: () => "@font-face {font-family: None}"})' >"$TMPDIR/fonts.cjs"
export NEXT_FONT_GOOGLE_MOCKED_RESPONSES="$TMPDIR/fonts.cjs"
"""
VITE_PORT = 5173
_LOCAL_PORT = re.compile(r"//(?:localhost|127\.0\.0\.1):(\d{4,5})\b")


@dataclass(frozen=True)
class _Project:
    seed: Path
    folder: Path
    top: Path  # the folder that it is installed from: its own, or its workspace's
    package: Package

    def run(self, script: str) -> str:
        manager = manager_of(self.seed / self.top)
        # Modern Yarn runs nothing until it has installed, and it cannot in a sandbox.
        return f"{'npm' if 'cli-dist' in (manager.package or '') else manager.name} run {script}"

    def script(self, *names: str) -> str | None:
        return next((each for each in names if self.package.scripts.get(each)), None)

    def outputs(self, *names: str) -> list[str]:
        return [f"/{self.folder / each}" for each in names]

    @cached_property
    def framework(self) -> str | None:
        return next((each for each in FRAMEWORKS if each in self.package.needs and self.script("build")), None)

    @property
    def is_vite_site(self) -> bool:
        has_page = any((self.seed / self.folder).glob("index.html")) or any(
            (self.seed / self.folder).glob("*/index.html")
        )
        return "vite" in self.package.needs and has_page and not self.framework

    @cached_property
    def api_script(self) -> str | None:
        """One that starts its own server, and no bundler."""
        own = [each for each in API_SCRIPTS if not BUNDLERS.search(str(self.package.scripts.get(each)))]
        return self.script(*own)


def node_app(seed: Path, python: Proposal | None) -> Proposal | None:
    """Beside a Python server, a Vite site is served, and any other bundler only builds the server's assets."""
    projects = _projects(seed)
    if site := next((each for each in projects if each.is_vite_site), None):
        if python:
            return _site_with_api(site, projects, python.kind, python.keys)
        apis = [each for each in projects if each.api_script and (each is not site or _api_port(site))]
        apis = [each for each in apis if HTTP_LIBRARIES & each.package.needs.keys() or _api_port(site)]
        if api := min(
            apis, key=lambda each: (not HTTP_LIBRARIES & each.package.needs.keys(), not each.folder.parts), default=None
        ):
            keys = {"start": within(api.folder, api.run(str(api.api_script)))}
            return _site_with_api(site, projects, "Node.js", keys, api)
    if python:
        bundled = [each for each in projects if each.script("build") and not each.framework]
        bundled = [each for each in bundled if ASSET_TOOLS.search(" ".join(map(str, each.package.scripts.values())))]
        return Proposal(python.kind, merged(_prepared(bundled, projects, {}), python.keys)) if bundled else None
    root = projects[0] if projects and not projects[0].folder.parts else None
    members = [each for each in projects if each.top != each.folder]
    if root and not members:
        return _single(root, projects)
    servers = [each for each in reversed(projects) if each.api_script]
    ranked = [*(each for each in projects if each.framework), *([site] if site else []), *servers, *projects]
    if not root and (seed / "index.html").is_file():
        return None
    return next(filter(None, (_single(each, projects) for each in ranked)), None)


def _projects(seed: Path) -> list[_Project]:
    """The outermost first."""
    found = [
        path.parent for path, _ in walk(seed, [".*", "node_modules", "test*", "docs"]) if path.name == "package.json"
    ]
    projects, workspaces = [], list[Path]()
    for folder in sorted((each for each in found if len(each.parts) <= 3), key=lambda each: len(each.parts)):
        try:
            package = read_json(seed / folder / "package.json", Package)
        except UsageError:
            if not folder.parts:
                raise
            continue
        top = next((each for each in workspaces if folder.is_relative_to(each)), folder)
        workspaces += [folder] if package.workspaces or (seed / folder / "pnpm-workspace.yaml").is_file() else []
        projects.append(_Project(seed, folder, top, package))
    return projects


def _prepared(wanted: list[_Project], projects: list[_Project], builds: dict[Path, str]) -> Table:
    """Installs these projects, and builds each after the workspace's packages that it uses."""
    named, ordered, seen = {each.package.name: each for each in projects}, list[_Project](), set[Path]()

    def visit(project: _Project) -> None:
        if project.folder not in seen:
            seen.add(project.folder)
            for used in (named[name] for name in project.package.needs if name in named):
                if used.top == project.top:
                    visit(used)
            ordered.append(project)

    for each in wanted:
        visit(each)
    built = [each for each in ordered if each.script("build")]
    lines = [within(each.folder, builds.get(each.folder) or each.run("build")) for each in built]
    tops = list(dict.fromkeys(each.top for each in wanted if not (each.seed / each.top / "node_modules").is_dir()))
    is_workspace = any(each.top in tops and each.top != each.folder for each in projects)
    return {
        "build": " && ".join(lines),
        "install": {"npm": True if tops == [Path()] else list(map(str, tops))},
        "rebuilt": [
            *(["node_modules"] if is_workspace else []),
            *(
                f"/{each.folder / 'dist'}"
                for each in built
                if each.folder.parts and not (each.seed / each.folder / "dist").exists()
            ),
        ],
    }


def _single(project: _Project, projects: list[_Project]) -> Proposal | None:
    package, here, kind = project.package, project.seed / project.folder, manager_of(project.seed / project.top).name
    server, build = project.script("start", "serve", "dev"), None
    if project.framework:
        kind, start, output = FRAMEWORKS[project.framework]
        keys: Table = {"start": start, "rebuilt": project.outputs(output)}
        if project.framework == "next":
            build, keys["env"] = _next_build(project), {"NEXT_TELEMETRY_DISABLED": "1"}
    elif project.script("build") and (not server or BUNDLERS.search(package.scripts[server])):
        outputs = [
            each for each in BUILD_FOLDERS if not (here / each).exists() or (here / each / "index.html").exists()
        ]
        # A site that is published under a path or on another host is built for the root here.
        if re.search(r"vite build[^&;|]*$", package.scripts["build"]):
            build = f"{project.run('build')}{' --' if project.run('').startswith('npm') else ''} --base=/"
        keys = {"start": f"{STATIC} {' '.join(outputs)} .", "rebuilt": project.outputs(*outputs)}
        keys["env"] = {"PUBLIC_URL": "/"} if package.homepage else {}
    elif server:
        keys = {"start": project.run(server)}
    else:
        return None
    keys["start"] = within(project.folder, keys["start"])
    return Proposal(kind, merged(_prepared([project], projects, {project.folder: build} if build else {}), keys))


def _next_build(project: _Project) -> str:
    """By webpack, since Turbopack refuses packages that are linked from outside the app, as ours are."""
    major = re.search(r"\d+", project.package.needs["next"])
    build = "npm exec -- next build" + ("" if major and int(major[0]) < 16 else " --webpack")
    return f"{NO_WEB_FONTS}{build} && rm -rf .next/cache"


def _site_with_api(
    site: _Project, projects: list[_Project], kind: str, api: Table, node: _Project | None = None
) -> Proposal:
    keys = merged(_prepared([site, *([node] if node else [])], projects, {}), api, {"rebuilt": site.outputs("dist")})
    if port := _api_port(site):  # or else the API serves the built site itself
        keys["services"] = [{"start": api["start"], "port": port}]
        keys["start"], keys["ready"] = within(site.folder, 'npm exec -- vite preview --port "$PORT"'), None
        keys["port"] = _site_port(site)  # the one that the API's CORS rules know
    return Proposal(f"Vite and {kind}", keys)


def _vite_config(site: _Project) -> str:
    return "".join(each.read_text("utf-8", "replace") for each in (site.seed / site.folder).glob("vite.config.*"))


def _site_port(site: _Project) -> int:
    found = re.search(r"\bport: *(\d{4,5})\b", _vite_config(site))
    return int(found[1]) if found else VITE_PORT


def _api_port(site: _Project) -> int | None:
    """Where Vite's proxy leads, or else where the site's own code calls."""
    here = site.seed / site.folder
    code = [each for each in (*here.glob(".env*"), *here.glob("src/**/*")) if each.is_file()]
    for text in (_vite_config(site), "".join(each.read_text("utf-8", "replace") for each in code)):
        ports = Counter(port for port in map(int, _LOCAL_PORT.findall(text)) if port != _site_port(site))
        if ports:
            return ports.most_common(1)[0][0]
    return None
