"""Which of an app's files may hold a credential or people's data. A seed goes to a model, so it gets none of them."""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from codesign.files import MIB
from codesign.folders.trees import MAX_MIB

MOST_LISTED = 30

_TEMPLATES = (".example", ".sample", ".template", ".dist")
_BY_NAME = {
    "settings that hold secrets": ".env .env[._-]* *.env env.local .envrc .flaskenv .dev.vars secrets.toml "
    "secrets.y*ml secrets.json *.tfstate *.tfstate.* *.tfvars",
    "credentials": ".npmrc .pypirc .netrc _netrc .pgpass .my.cnf .htpasswd .git-credentials .dockercfg .s3cfg .boto "
    "credentials credentials.json client_secret*.json kubeconfig .ssh .aws .gnupg .kube",
    "a private key": "id_rsa id_dsa id_ecdsa id_ed25519 *.key *.p12 *.pfx *.p8 *.ppk *.jks *.keystore *.kdbx",
    "a database": "*.sqlite *.sqlite3 *.db *.sqlite*-wal *.db-wal *.db-shm *.db-journal *.duckdb *.rdb *.mdb *.dump",
}
_TOKENS = (
    *(rb"AKIA(?![0-9A-Z]{9}EXAMPLE)[0-9A-Z]{16}\b", rb"gh[pousr]_\w{36}", rb"github_pat_\w{40}", rb"glpat-[\w-]{20}"),
    *(rb"npm_[A-Za-z0-9]{36}", rb"pypi-AgE[\w-]{40}", rb"hf_[A-Za-z0-9]{34}", rb"xox[abpr]-\d+-[\w-]{10}"),
    *(rb"[sr]k_live_\w{20}", rb"sk-(ant|proj|svcacct|or-v1)-[\w-]{30}", rb"sk-[A-Za-z0-9]{48}"),
    rb"""(npmAuthToken|_authToken)["']?[:= ]+["']?[\w-]{16}""",
)
# This machine, a container beside it (whose name has no dot), or an example.
_NO_REAL_HOST = (
    rb"127\.|0\.0\.0\.0|host\.docker\.internal|[\w.-]*(example\.|\.(test|invalid|localhost|example)(?![\w.-]))"
)
_BY_CONTENT = {
    "a private key": rb"""-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----"""
    rb"""([\s"'+,]|\\[rn]|[\w-]+: [^\n]*\n)++[A-Za-z0-9+/]{16}""",
    "a database": rb"\A(SQLite format 3\0|PGDMP|REDIS\d{4})",
    "an access token": rb"(?<![\w+/-])(%b)" % b"|".join(_TOKENS),
    # The keys of Maps and Firebase have the same form, and are sent to every visitor.
    "a Google API key": rb"(?s)\A(?!.*(maps\.googleapis\.com|firebaseapp\.com)).*?(?<![\w+/-])AIza[\w-]{35}",
    "a password in an address": rb"""://[\w.-]*:(?!(pass|password|secret)@)[^\s/@:$<{%%"']{4,}@(?!%b)[\w-]+\.[\w.-]+"""
    % _NO_REAL_HOST,
}


def why_withheld(root: Path, path: Path) -> str | None:
    """None for a file that may go into a seed."""
    if path.suffix not in _TEMPLATES:
        names = [path.name.lower(), *(each for each in path.parts[:-1] if each in (".ssh", ".aws", ".gnupg", ".kube"))]
        for reason, patterns in _BY_NAME.items():
            if any(fnmatchcase(name, pattern) for name in names for pattern in patterns.split()):
                return reason
    if (root / path).is_symlink() or (root / path).stat().st_size > MAX_MIB * MIB:  # which no seed can hold
        return None
    content = (root / path).read_bytes()
    return next((reason for reason, pattern in _BY_CONTENT.items() if re.search(pattern, content)), None)


def describe_withheld(withheld: Mapping[Path, str], seed: Path, *, then: str) -> str:
    listed = sorted(withheld.items(), key=lambda each: (each[1] == "untracked", each[0]))
    lines = [f"  {path}: {reason}" for path, reason in listed[:MOST_LISTED]]
    lines += [f"  and {len(listed) - MOST_LISTED} more"] if len(listed) > MOST_LISTED else []
    return "\n".join(
        [
            "Left out of the seed, which is sent to a model:",
            *lines,
            f"To add one, copy it into {seed} and {then}. Put test values that the app needs under `env` in app.toml.",
        ]
    )
