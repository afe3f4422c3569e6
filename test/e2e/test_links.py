"""Links within the manual, and the pages that the code names."""

import re

import pytest

from driver import ROOT
from pages import CODE_BLOCK, PAGES, sections


def links_of(page):
    """The file and the anchor of each link that stays within the project."""
    for link in re.findall(r"\]\(([^)\s]+)\)", CODE_BLOCK.sub("", page.read_text())):
        if not link.startswith("https://"):
            name, _, anchor = link.partition("#")
            yield ((page.parent / name).resolve() if name else page), anchor


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for target, anchor in links_of(page):
        assert target.is_file()
        assert not anchor or anchor in sections(target.read_text()), f"{target.name}#{anchor}"


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    assert set(others) <= {target for target, _ in links_of(readme)}


def test_the_pages_that_messages_and_comments_name_exist():
    folders = "src kernels slurm sweeps examples python tools packaging cmake test".split()
    files = [path for folder in folders for path in (ROOT / folder).rglob("*") if path.is_file()]
    named = {
        (name.decode(), path)
        for path in files
        if path.suffix != ".pyc"
        for name in re.findall(rb"docs/[\w/-]+\.md", path.read_bytes())
    }
    assert named
    assert [(name, path) for name, path in named if not (ROOT / name).is_file()] == []


def test_the_architecture_page_names_every_folder_and_only_files_that_exist():
    page = (ROOT / "docs/architecture.md").read_text()
    folders = {path.name for path in (ROOT / "src").iterdir() if path.is_dir()}
    assert [folder for folder in folders if f"`{folder}`" not in page] == []
    paths = [path for path in re.findall(r"`(\w+/[\w/.]*)`", page) if path.split("/")[0] in folders]
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / "src" / path).exists()] == []
