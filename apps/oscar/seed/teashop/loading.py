"""Fills an empty database from data/. Orders go through Oscar's own code, so stock, discounts and reports agree."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, tzinfo
from decimal import Decimal
from typing import Any
from unittest.mock import patch

from django.conf import settings
from django.contrib.auth.models import Group, Permission, User
from django.contrib.sites.models import Site
from django.core.files.base import ContentFile
from django.utils import timezone
from oscar.apps.address.models import Country, UserAddress
from oscar.apps.basket.models import Basket
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.apps.catalogue.models import Category, Product, ProductClass
from oscar.apps.offer.models import Benefit, Condition, ConditionalOffer, Range
from oscar.apps.order.models import ShippingAddress, ShippingEventType
from oscar.apps.partner.models import Partner
from oscar.apps.voucher.models import Voucher
from oscar.core.loading import get_class

from .checkout.payment import invoice
from .pictures import picture

Row = dict[str, str]

PASSWORD = "first-flush"
OPENED = "2025-01-06 09:00"
STEPS = {"Pending": [], "Packing": ["Packing"], "Shipped": ["Packing", "Shipped"], "Cancelled": ["Cancelled"]}


def rows(name: str) -> list[Row]:
    with (settings.DATA_DIR / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, restval=""))


def moment(text: str) -> datetime:
    return timezone.make_aware(datetime.fromisoformat(text))


@contextmanager
def clock_at(when: datetime) -> Iterator[None]:
    class Stopped(datetime):
        @classmethod
        def now(cls, tz: tzinfo | None = None) -> datetime:
            return when.astimezone(tz)

    with patch.object(timezone, "datetime", Stopped):
        yield


def load_everything() -> None:
    with clock_at(moment(OPENED)):
        load_basics()
        for row in rows("roles"):
            load_role(row)
        for row in rows("products"):
            load_product(row)
        for row in rows("offers"):
            load_offer(row)
    for name, date_column, load in [
        ("people", "joined", load_person),
        ("orders", "placed", load_order),
        ("baskets", "filled", fill_basket),
        ("reviews", "written", load_review),
    ]:
        for row in rows(name):
            with clock_at(moment(row[date_column])):
                load(row)


def load_basics() -> None:
    Site.objects.update_or_create(
        pk=settings.SITE_ID, defaults={"domain": "shop.example.com", "name": settings.OSCAR_SHOP_NAME}
    )
    Country.objects.create(iso_3166_1_a2="US", printable_name="United States", is_shipping_country=True)
    ShippingEventType.objects.create(name="Dispatched")
    tea = ProductClass.objects.create(name="Tea")
    tea.attributes.create(name="Origin", code="origin", type="text")
    ProductClass.objects.create(name="Teaware")
    (settings.MEDIA_ROOT / settings.OSCAR_MISSING_IMAGE_URL).write_bytes(picture("Tea", "#cccccc"))


def load_role(row: Row) -> None:
    group = Group.objects.create(name=row["role"])
    for right in row["rights"].split():
        app_label, codename = right.split(".")
        group.permissions.add(Permission.objects.get(content_type__app_label=app_label, codename=codename))


def load_product(row: Row) -> None:
    """A row with no price is a parent, and its variants follow it."""
    product = Product(pk=int(row["id"]), upc=row["code"], title=row["title"], description=row["description"])
    if row["variant_of"]:
        product.structure, product.parent = Product.CHILD, Product.objects.get(upc=row["variant_of"])
    else:
        product.structure = Product.STANDALONE if row["price"] else Product.PARENT
        product.product_class = ProductClass.objects.get(name=row["type"])
    product.is_public = row["public"] == "yes"
    if row["origin"]:
        product.attr.origin = row["origin"]
    product.save()
    if row["category"]:
        product.categories.add(create_from_breadcrumbs(row["category"]))
    product.images.create(original=ContentFile(picture(row["type"], row["colour"]), f"{row['code']}.jpg"))
    if row["price"]:
        product.stockrecords.create(
            partner=Partner.objects.get_or_create(name=row["supplier"])[0],
            partner_sku=row["code"],
            price=Decimal(row["price"]),
            num_in_stock=int(row["stock"]),
            low_stock_threshold=5,
        )


def load_offer(row: Row) -> None:
    goods, _ = Range.objects.get_or_create(name=row["category"])
    goods.included_categories.add(Category.objects.get(name=row["category"]))
    dates = {"start_datetime": moment(row["starts"]), "end_datetime": moment(row["ends"])}
    offer = ConditionalOffer.objects.create(
        name=row["name"],
        offer_type=ConditionalOffer.VOUCHER if row["voucher"] else ConditionalOffer.SITE,
        condition=Condition.objects.create(range=goods, type=Condition.COUNT, value=1),
        benefit=Benefit.objects.create(range=goods, type=Benefit.PERCENTAGE, value=Decimal(row["percent"])),
        **dates,
    )
    if row["voucher"]:
        Voucher.objects.create(name=row["name"], code=row["voucher"], usage=Voucher.MULTI_USE, **dates).offers.add(
            offer
        )


def address(row: Row) -> Row:
    first_name, last_name = row["name"].split(" ", 1)
    place = {"line1": row["street"], "line4": row["city"], "state": row["state"], "postcode": row["zip"]}
    return {"first_name": first_name, "last_name": last_name, "country_id": "US", **place}


def load_person(row: Row) -> None:
    if row["role"] == "Guest":  # no account, only an address for their orders
        return
    first_name, last_name = row["name"].split(" ", 1)
    user = User.objects.create_user(
        row["email"].partition("@")[0],
        row["email"],
        PASSWORD,
        first_name=first_name,
        last_name=last_name,
        is_staff=row["role"] not in ("", "Supplier"),
        is_superuser=row["role"] == "Owner",
    )
    UserAddress.objects.create(user=user, **address(row))
    if row["role"]:
        user.groups.add(Group.objects.get(name=row["role"]))
    if row["works_for"]:
        Partner.objects.get(name=row["works_for"]).users.add(user)


def fill_basket(row: Row, pk: int | None = None) -> Any:
    """`items` is like "2 x TEA-101; 1 x POT-201"."""
    owner = User.objects.filter(email=row["email"]).first()
    basket = Basket.objects.create(pk=pk, owner=owner)
    basket.strategy = get_class("partner.strategy", "Selector")().strategy(user=owner)
    for item in row["items"].split(";"):
        quantity, _, code = item.split()
        basket.add_product(Product.objects.get(upc=code), int(quantity))
    return basket


def load_order(row: Row) -> None:
    basket = fill_basket(row, pk=int(row["number"]) - 100_000)  # Oscar numbers an order after its basket
    if row["voucher"]:
        basket.vouchers.add(Voucher.objects.get(code=row["voucher"]))
    get_class("offer.applicator", "Applicator")().apply(basket, basket.owner)
    methods = get_class("shipping.repository", "Repository")().get_shipping_methods(basket)
    method = next(each for each in methods if each.name == row["shipping"])
    charge = method.calculate(basket)
    total = get_class("checkout.calculators", "OrderTotalCalculator")().calculate(basket, charge)
    person = next(each for each in rows("people") if each["email"] == row["email"])
    order = get_class("order.utils", "OrderCreator")().place_order(
        basket,
        total,
        method,
        charge,
        user=basket.owner,
        shipping_address=ShippingAddress.objects.create(**address(person)),
        guest_email="" if basket.owner else row["email"],
    )
    basket.submit()
    order.sources.add(invoice(order.number, total), bulk=False)
    if row["note"]:
        order.notes.create(message=row["note"])
    for days, status in enumerate(STEPS[row["status"]], start=1):
        with clock_at(order.date_placed + timedelta(days)):
            order.set_status(status)


def load_review(row: Row) -> None:
    reviews = Product.objects.get(upc=row["product"]).reviews
    author = User.objects.get(email=row["email"])
    reviews.create(
        user=author, score=int(row["score"]), title=row["title"], body=row["body"], status=reviews.model.APPROVED
    )
