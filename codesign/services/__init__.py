"""What runs beside an app: PostgreSQL, Redis, a mail sink and its own further processes."""
