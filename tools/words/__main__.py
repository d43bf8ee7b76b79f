"""This command brings the template and every language's file up to date with the sources."""

import argparse
import sys

from babel import Locale, UnknownLocaleError

from solver.cli.runner import allow_any_character
from tools.site.build import ROOT
from tools.words import files
from tools.words.checking import language_faults
from tools.words.extraction import TEMPLATE, extract_template, po_bytes
from web.i18n.catalogue import ENGLISH


def update() -> None:
    """Extract the template from the sources, and merge it into each language's file."""
    template = extract_template()
    TEMPLATE.write_bytes(po_bytes(template))
    for tag in files.tags():
        files.update(files.po_file(tag), template)
    print(f"Wrote {TEMPLATE.relative_to(ROOT)}", *files.tags())


def add(asked: str) -> None:
    """Create the files for a new language, or exit if its tag is unknown or already in use."""
    try:
        locale = Locale.parse(asked.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        sys.exit(f"{asked!r} is not a language's tag, such as it or pt-PT.")
    if (tag := str(locale).replace("_", "-")) in (ENGLISH, *files.tags()):
        sys.exit(f"The game has {tag} already.")
    files.create(locale, tag, files.read(TEMPLATE))
    print("Wrote", *(path.relative_to(ROOT) for path in (files.po_file(tag), files.glossary_file(tag))))


def check(tags: list[str]) -> None:
    """Print the faults of these languages, and exit with a failure if there are any."""
    template = files.read(TEMPLATE)
    faults = [f"{tag}: {fault}" for tag in tags for fault in language_faults(tag, template)]
    print("\n".join(faults) or "No faults.")
    sys.exit(bool(faults))


def main() -> None:
    allow_any_character()
    parser = argparse.ArgumentParser(prog="./build.sh words", description=__doc__)
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("add", help="start a language").add_argument("tag")
    checking = commands.add_parser("check", help="list the faults of one language, or of all")
    checking.add_argument("tag", nargs="?", choices=files.tags())
    arguments = parser.parse_args()
    if arguments.command == "add":
        add(arguments.tag)
    elif arguments.command == "check":
        check([arguments.tag] if arguments.tag else files.tags())
    else:
        update()


if __name__ == "__main__":
    main()
