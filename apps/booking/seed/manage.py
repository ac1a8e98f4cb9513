"""Command line for Larkline: rebuild the database, run the site, or hash a password."""

import argparse
import sys

from school import create_app, db, loader
from werkzeug.security import generate_password_hash

HASH_METHOD = "pbkdf2:sha256:1000"


def reset():
    try:
        with create_app().app_context():
            print(f"Loaded {loader.rebuild()} bookings.")
    except loader.DataError as error:
        sys.exit(f"Nothing was changed. {error}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("reset", help="rebuild instance/school.db from the files in data/")
    commands.add_parser("serve", help="run the site on 127.0.0.1").add_argument("--port", type=int, default=5000)
    commands.add_parser("hash", help="print a password's hash for users.csv").add_argument("password")
    args = parser.parse_args()
    if args.command == "hash":
        print(generate_password_hash(args.password, HASH_METHOD))
    elif args.command == "reset":
        reset()
    else:
        if not db.DATABASE.exists():
            reset()
        create_app().run(host="127.0.0.1", port=args.port, threaded=True, debug=False, load_dotenv=False)


if __name__ == "__main__":
    main()
