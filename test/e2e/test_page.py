import pytest

import made_up
from browser import PROGRAM, Browser

pytestmark = pytest.mark.no_sanitizer

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
CASES = "#winners > div > .scroll > table > tbody > tr > td.name"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    if PROGRAM is None:
        pytest.skip("Chromium is not installed")
    tab = Browser(tmp_path_factory.mktemp("profile"))
    yield tab
    tab.close()


def show(browser, hipsweep, *command, **size):
    page = hipsweep.write("page.html", hipsweep(*command, "--format", "html").stdout)
    browser.problems.clear()
    browser.open(page, **size)


def test_the_report_sorts_searches_and_opens_a_case(browser, hipsweep):
    result = made_up.write_many(hipsweep, "r.h5", 150, 20)
    slowest_first = [row["case"] for row in hipsweep.rows("report", result, "--sort", "-time_us")]
    show(browser, hipsweep, "report", result)
    assert len(browser.texts("#rooflines svg")) == 2
    assert len(browser.texts("#rooflines circle")) == 150
    browser.click("#winners th button", "Time")
    assert browser.texts(CASES) == slowest_first[:100]
    browser.click("#winners .more")
    browser.click("#winners th button", "Time")
    assert browser.texts(CASES)[0] == slowest_first[-1]
    browser.type("#winners input", f"{slowest_first[7]} GEMM")
    assert browser.texts(CASES) == [slowest_first[7]]
    browser.click(CASES)
    (detail,) = browser.texts(".detail")
    assert "19 verified candidates, 1 failed" in detail and "What mattered" in detail
    assert "150 times" in browser.texts("#failures summary")[0]
    assert "tiled.hip:12" in browser.texts("#failures pre")[0]
    assert browser.texts("#ranks td .bad") == ["0.89\u00d7"]
    assert browser.problems == []

    show(browser, hipsweep, "report", result, width=390)
    browser.click(".panel .link")
    assert len(browser.texts(".detail")) == 1
    assert browser("document.documentElement.scrollWidth") <= 390
    assert browser.problems == []


def test_an_outside_program_has_totals_of_its_own(browser, hipsweep):
    cases = [{"times": {"k": 1}}, {"times": {"k": 2}}]
    result = made_up.write(hipsweep, "r", cases, [made_up.PROGRAM])
    show(browser, hipsweep, "report", result, "--sort", "-time_us")
    figures = [text.split("\u00a0")[0] for text in browser.texts(".figures b")]
    assert figures == ["2 of 2", "3.00", "1.00\u00d7", "1 of 1", "50.0", "1.00\u00d7"]


def test_names_stay_text_on_both_pages(browser, hipsweep):
    cases = [
        {"name": HOSTILE, "times": {HOSTILE: 2, HOSTILE + "2": "crashed"}},
        {"times": {"k": "wrong"}},
    ]
    result = made_up.write(hipsweep, "<img src=y>", cases, device=HOSTILE)
    show(browser, hipsweep, "report", result)
    browser.click(CASES)
    assert browser.texts(CASES)[0] == HOSTILE
    assert browser.texts("img") == [] and browser.problems == []

    base = hipsweep.write("base.csv", f"case,time_us\n{HOSTILE},5\n")
    show(browser, hipsweep, "compare", result, base)
    assert browser.texts("#cases td.name")[0] == HOSTILE
    assert browser.texts(".figures b")[0] == "2.50\u00d7"
    assert browser.texts("img") == [] and browser.problems == []
