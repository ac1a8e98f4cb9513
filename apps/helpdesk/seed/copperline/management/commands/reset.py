import csv
from datetime import UTC, datetime, timedelta
from uuid import NAMESPACE_URL, uuid5

from django.apps import apps
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group, Permission, User
from django.contrib.sites.models import Site
from django.core.management import BaseCommand, call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from helpdesk.models import CustomField, KBCategory, KBItem, PreSetReply, Queue, Ticket

PASSWORD = "copperline"
STATUSES = {str(label): number for number, label in Ticket.STATUS_CHOICES}


def rows(name: str) -> list[dict[str, str]]:
    with (settings.BASE_DIR / "data" / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def moment(text: str) -> datetime | None:
    return datetime.fromisoformat(text).replace(tzinfo=UTC) if text else None


def user(name: str) -> User | None:
    return User.objects.get(username=name) if name else None


def load_queues() -> None:
    for row in rows("queues"):
        Queue.objects.create(
            slug=row["slug"],
            title=row["title"],
            email_address=row["email"],
            allow_public_submission=row["public"] == "yes",
            new_ticket_cc=row["tell_of_new_tickets"],
            enable_notifications_on_email_events=True,
        )
        access = Permission.objects.get(codename=f"queue_access_{row['slug']}")
        for role in row["roles"].split(";"):
            Group.objects.get_or_create(name=role)[0].permissions.add(access)


def load_people() -> None:
    for row in rows("people"):
        person = User.objects.create(
            username=row["username"],
            first_name=row["first_name"],
            last_name=row["last_name"],
            email=row["email"],
            password=make_password(PASSWORD),
            date_joined=moment(row["joined"]),
            is_active=row["active"] == "yes",
            is_staff=row["role"] != "Customer",
            is_superuser=row["role"] == "Owner",
        )
        person.groups.set(Group.objects.filter(name=row["role"]))


def load_answers() -> None:
    for row in rows("article_categories"):
        KBCategory.objects.create(
            slug=row["slug"],
            name=row["title"],
            title=row["title"],
            description=row["description"],
            queue=Queue.objects.get(slug=row["queue"]),
            public=row["public"] == "yes",
        )
    for row in rows("articles"):
        KBItem.objects.create(
            category=KBCategory.objects.get(slug=row["category"]),
            title=row["title"],
            question=row["question"],
            answer=row["answer"],
            last_updated=moment(row["updated"]),
        )
    for row in rows("preset_replies"):
        reply = PreSetReply.objects.create(name=row["name"], body=row["body"])
        reply.queues.set(Queue.objects.filter(slug=row["queue"]))


def load_tickets() -> None:
    serial = CustomField.objects.create(name="serial", label="Serial number", data_type="varchar", max_length=20)
    followups = rows("followups")
    for row in rows("tickets"):
        ticket = Ticket.objects.create(
            id=int(row["id"]),
            queue=Queue.objects.get(slug=row["queue"]),
            title=row["title"],
            description=row["description"],
            submitter_email=row["submitter"],
            assigned_to=user(row["owner"]),
            priority=int(row["priority"]),
            due_date=moment(row["due"]),
            secret_key=str(uuid5(NAMESPACE_URL, f"copperline/{row['id']}")),
        )
        opened = moment(row["created"])
        ticket.followup_set.create(title="Ticket Opened", date=opened, comment=row["description"], public=True)
        if row["serial"]:
            ticket.ticketcustomfieldvalue_set.create(field=serial, value=row["serial"])
        if row["copy_to"]:
            ticket.ticketcc_set.create(email=row["copy_to"], can_view=True)
        for each in followups:
            if each["ticket"] == row["id"]:
                add_followup(ticket, each)
        # Saving would stamp it with today's date.
        Ticket.objects.filter(id=ticket.id).update(created=opened, modified=ticket.followup_set.latest("date").date)


def add_followup(ticket: Ticket, row: dict[str, str]) -> None:
    status, before = row["new_status"], ticket.get_status_display()
    if status:
        ticket.status = STATUSES[status]
    if status == "Resolved" or (status == "Closed" and not ticket.resolution):
        ticket.resolution = row["comment"]
    followup = ticket.followup_set.create(
        title=status or "Comment",
        date=moment(row["date"]),
        user=user(row["by"]),
        message_id=None if row["by"] else f"<{ticket.id}.{ticket.followup_set.count()}@example.com>",
        comment=row["comment"],
        public=row["public"] == "yes",
        new_status=STATUSES.get(status),
        time_spent=timedelta(minutes=int(row["minutes"])) if row["minutes"] else None,
    )
    if status:
        followup.ticketchange_set.create(field="Status", old_value=before, new_value=status)


def advance_sequences() -> None:
    """Tickets and e-mail templates are loaded with their own ids, which PostgreSQL does not count."""
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_app_config("helpdesk").get_models()):
            cursor.execute(statement)


class Command(BaseCommand):
    help = "Migrates an empty database and loads data/ into it."

    def handle(self, *args: object, **options: object) -> None:
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            Site.objects.update(name="Copperline Espresso", domain="localhost:8000")
            load_queues()
            load_people()
            load_answers()
            load_tickets()
            advance_sequences()
