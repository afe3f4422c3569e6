"""The manual's pages, and the examples on them."""

import re

from driver import BINARY, ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
CODE_BLOCK = re.compile(r"^ *```(\S*)\n(.*?)^ *```", re.M | re.S)

# Every example runs on the cpu worker, and a launcher starts just one process.
SHELL = f"""
set -eo pipefail
ln -sfn '{ROOT}/sweeps' sweeps
srun() {{ while [[ $1 == --* ]]; do shift; done; "$@"; }}
hipsweep() {{
    case $1 in run | exec | devices | roofline) set -- "$@" --backend cpu ;; esac
    '{BINARY}' "$@"
}}
"""


def sections(text):
    """Each heading's anchor, as GitHub spells it, with the text up to the next heading of the
    same or a higher level."""
    prose = CODE_BLOCK.sub(lambda block: " " * len(block[0]), text)
    headings = list(re.finditer(r"^(#+) (.*)", prose, re.M))
    found = {}
    for index, heading in enumerate(headings):
        ends = [later.start() for later in headings[index + 1 :] if later[1] <= heading[1]]
        anchor = re.sub(r"[^\w -]", "", heading[2].lower()).replace(" ", "-")
        found.setdefault(anchor, text[heading.start() : min(ends, default=len(text))])
    return found


def blocks(link, languages="sh|console"):
    """The code blocks of a page of docs/, or of one section if the link is PAGE#ANCHOR."""
    page, _, anchor = link.partition("#")
    text = (ROOT / "docs" / page).read_text()
    if anchor:
        text = sections(text)[anchor]
    found = [
        code for language, code in CODE_BLOCK.findall(text) if language in languages.split("|")
    ]
    assert found
    return [re.sub(r"^\$ ", "", code, flags=re.M) for code in found]


def follow(hipsweep, *commands):
    """Runs commands in a shell, as a reader would. They may first define stand-ins of their own."""
    return hipsweep(command=["bash", "-c", "\n".join([SHELL, *commands])])
