"""A log-in form in place of HTTP authentication. Nobody gets any further without it."""

import hashlib
import hmac

from trac.core import implements
from trac.web.api import IRequestFilter
from trac.web.auth import LoginModule
from trac.web.chrome import add_warning

OPEN_PATHS = ("/login", "/chrome/")


def password_hash(username: str, password: str) -> str:
    # Few rounds, because this copy holds only sample accounts.
    return hashlib.pbkdf2_hmac("sha256", password.encode(), username.encode(), 1000).hex()


class FormLogin(LoginModule):
    implements(IRequestFilter)

    def pre_process_request(self, req, handler):
        if not req.path_info.startswith(OPEN_PATHS) and not req.is_authenticated:
            wanted = req.href(req.path_info) + (f"?{req.query_string}" if req.query_string else "")
            req.redirect(req.href.login(referer=wanted))
        return handler

    def post_process_request(self, req, *response):
        return response

    def process_request(self, req):
        if not req.path_info.startswith("/login"):
            return super().process_request(req)
        username = req.args.getfirst("username", "").strip().lower()
        if req.method == "POST":
            if self._is_right(username, req.args.getfirst("password", "")):
                req.environ["REMOTE_USER"] = req.authname = username
                return super().process_request(req)
            add_warning(req, "That username and password don't match.")
        return "desk_login.html", {"username": username, "referer": req.args.getfirst("referer", "")}

    def _is_right(self, username: str, password: str) -> bool:
        stored = self.env.db_query("SELECT hash FROM desk_password WHERE username=%s", [username])
        return bool(stored) and hmac.compare_digest(stored[0][0], password_hash(username, password))
