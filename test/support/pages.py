"""The examples on the pages of docs/."""

import re

from driver import ROOT


def blocks(page, languages="sh|console"):
    text = (ROOT / "docs" / page).read_text()
    found = re.findall(rf"^ *```(?:{languages})\n(.*?)^ *```", text, re.M | re.S)
    assert found
    return [re.sub(r"^\$ ", "", block, flags=re.M) for block in found]
