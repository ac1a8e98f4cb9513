"""Customers get only the tickets that they reported or are in the Cc of."""

import re

from trac.core import Component, implements
from trac.perm import IPermissionPolicy, IPermissionRequestor, PermissionSystem
from trac.ticket.model import Ticket
from trac.web.api import IRequestFilter

STAFF = "DESK_STAFF"


class OwnTicketsPolicy(Component):
    implements(IPermissionPolicy, IPermissionRequestor)

    def get_permission_actions(self):
        return [STAFF]

    def check_permission(self, action, username, resource, perm):
        """Only ever refuses. What is allowed is up to the policies after it."""
        while resource and resource.realm != "ticket":  # a comment or a file goes by its ticket
            resource = resource.parent
        if not resource or not Ticket.id_is_valid(resource.id):
            return None
        if PermissionSystem(self.env).check_permission(STAFF, username):
            return None
        for reporter, cc in self.env.db_query("SELECT reporter, cc FROM ticket WHERE id=%s", [int(resource.id)]):
            if username != reporter and username not in re.split(r"[\s,;]+", cc or ""):
                return False
        return None


class NoBatchFormForCustomers(Component):
    """Trac 1.6 puts the Batch Modify form under everyone's queries, and its script fails for those who can't use it."""

    implements(IRequestFilter)

    def pre_process_request(self, req, handler):
        return handler

    def post_process_request(self, req, template, data, metadata):
        if template == "query.html" and "TICKET_BATCH_MODIFY" not in req.perm("ticket"):
            data["tickets"] = []  # decides only whether the form is shown: the results are drawn from `groups`
        return template, data, metadata
