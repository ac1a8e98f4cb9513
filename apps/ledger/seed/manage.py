"""Command line for the ledger: rebuild the database, or run the site."""

import argparse
import sys

from ledger import create_app, db, loader


def reset():
    try:
        count = loader.rebuild()
    except loader.DataError as error:
        sys.exit(f"Nothing was changed. {error}")
    print(f"Loaded {count} expenses.")


def serve(port):
    if not db.DATABASE.exists():
        reset()
    create_app().run(host="127.0.0.1", port=port, threaded=True, debug=False, use_reloader=False, load_dotenv=False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("reset", help="rebuild instance/ledger.db from the files in data/")
    commands.add_parser("serve", help="run the site on 127.0.0.1").add_argument("--port", type=int, default=5000)
    args = parser.parse_args()
    if args.command == "reset":
        reset()
    else:
        serve(args.port)


if __name__ == "__main__":
    main()
