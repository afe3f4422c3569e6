import pytest

import made_up
import scripted
from browser import PROGRAM, Browser

pytestmark = pytest.mark.no_sanitizer

HOSTILE = "</script><img src=x onerror=alert(1)><!--"
CASES = "#winners > div > .scroll > table > tbody > tr > td.name > .own"
FOCUSED = "document.activeElement"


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
    browser.type("#filter input", f"{slowest_first[7]} GEMM")
    assert browser.texts(CASES) == [slowest_first[7]]
    browser.click(CASES)
    (detail,) = browser.texts(".detail")
    assert "19 verified candidates, 1 failed" in detail and "What mattered" in detail
    browser.click("#filter .link", "Clear")
    assert browser.texts("#failures td.number")[0] == "150"
    browser.click("#failures .opens")
    browser.click("#failures .failures .opens")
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
    show(browser, hipsweep, "report", result, "--case", HOSTILE)
    assert browser.texts("#options code") == [f"--case {HOSTILE}"]
    browser.click(CASES)
    browser.click(".failures .opens")
    browser.type("#filter input", HOSTILE)
    assert browser.texts(CASES) == [HOSTILE]
    assert browser.texts("img") == [] and browser.problems == []

    base = hipsweep.write("base.csv", f"case,time_us\n{HOSTILE},5\n")
    show(browser, hipsweep, "compare", result, base)
    browser.click("#cases .opens")
    assert browser.texts("#cases .own")[0] == HOSTILE
    assert browser.texts(".figures b")[0] == "2.50\u00d7"
    assert browser.texts("img") == [] and browser.problems == []


def trial(config, **fields):
    about = {"key": config, "case_key": "gemm m=0", "run": "r", "device": made_up.MODEL}
    return "trials", about | {"kernel": "k", "config": config, "method": "graph/cold"} | fields


def effects(browser, hipsweep, times):
    trials = [trial(config, status="ok", time_us=float(time)) for config, time in times.items()]
    show(browser, hipsweep, "report", made_up.write(hipsweep, "r", [{"times": {}}], trials))
    browser.click(CASES)
    names = [text.split()[0] for text in browser.texts(".effects td code")]
    return list(zip(names, browser.texts(".effects td.number")))


def test_every_value_of_a_tunable_counts(browser, hipsweep):
    times = {f"A={a},B={b}": (100 + a) * (1 + b / 4) for a in range(101) for b in (0, 1)}
    assert effects(browser, hipsweep, times) == [("A", "2.00\u00d7"), ("B", "1.25\u00d7")]
    assert "100\u00a0(2.00\u00d7)" in browser.texts(".effects")[0]


def test_a_slow_candidate_is_not_charged_to_all_that_differs_in_it(browser, hipsweep):
    times = {
        "PICK=0,A=1,B=1,C=1,D=1": 10,
        "A=2,B=1,C=1,D=1": 12,
        "A=1,B=2,C=1,D=1": 10,
        "A=3,B=3,C=2,D=2": 90,
        "A=3,B=3,C=3,D=2": 90.9,
    }
    expected = [("A", "1.20\u00d7"), ("C", "1.01\u00d7"), ("B", "1.00\u00d7")]
    assert effects(browser, hipsweep, times) == expected
    assert "Never changed alone, so not known: D" in browser.texts(".effects")[0]


def test_every_failure_can_be_reached_from_its_case(browser, hipsweep):
    failures = [
        trial(f"A={a}", status="wrong", reason=f"why {a}", log=f"log {a}", reproduce=f"exec {a}")
        for a in range(350)
    ]
    result = made_up.write(hipsweep, "r", [{"times": {"k": 1}}, {"times": {"k": 1}}], failures)
    show(browser, hipsweep, "report", result)
    browser.click(CASES)
    browser.click(".detail .more")
    browser.click(".detail .more")
    assert len(browser.texts("#winners .failures .opens")) == 350
    browser.click("#winners .failures .opens", "why 349")
    assert browser.texts("#winners pre") == ["log 349", "exec 349"]
    browser.type("#filter input", "m=1")
    assert browser.texts("#failures") == [""] and browser.problems == []


def test_a_filter_holds_for_the_charts_and_the_keyboard_reaches_their_points(browser, hipsweep):
    show(browser, hipsweep, "report", made_up.write_many(hipsweep, "r.h5", 20, 20))
    browser.type("#filter input", "f32")
    kept = browser.texts(CASES)
    assert 1 < len(kept) < 20 and len(browser.texts("#rooflines circle")) == len(kept)
    for key in ("Tab", "Tab", "ArrowRight"):
        browser.press(key)
    assert browser(f"{FOCUSED}.dataset.index") == "1"
    name = browser.texts("#rooflines .readout")[0].split(": ")[0]
    browser.press("Enter")
    assert browser.texts(".open .own") == [name] and browser.texts(CASES) == kept
    assert f"\u201cf32\u201d: {len(kept)} of 20 rows" in browser.texts("#filter")[0]
    browser("document.querySelector('.detail .opens').focus()")
    browser.press("Escape")
    assert browser(f"{FOCUSED}.dataset.index") == "1"
    browser.press("Enter")
    browser.press(" ")
    assert browser.texts(".detail") == []
    browser.press("Escape")
    assert browser(f"{FOCUSED}.dataset.index") == "1"

    browser.type("#filter input", "nothing-has-this")
    browser.click(".panel .link")
    assert "outside the filter" in browser.texts(".open")[0]
    assert browser.problems == []


def hidden_cells(browser):
    """The cells with text that are not drawn, or that reach past the window's edge."""
    return browser("""[...document.querySelectorAll("td")].filter((cell) => {
        const box = cell.getBoundingClientRect();
        return cell.textContent && (box.width === 0 || box.right > innerWidth);
    }).map((cell) => cell.textContent)""")


def test_a_narrow_window_loses_no_figure(browser, hipsweep):
    result = made_up.write_many(hipsweep, "r.h5", 6, 20)
    for command in (["report", result], ["compare", result, result]):
        for width in (360, 900):
            show(browser, hipsweep, *command, width=width)
            browser.click(".opens")
            assert hidden_cells(browser) == [] and browser.problems == []

    show(browser, hipsweep, "report", result)
    assert browser.texts(".cards") == []
    browser.resize(400, 900)
    browser("dispatchEvent(new Event('resize'))")
    assert hidden_cells(browser) == []


def test_merged_rows_show_their_case_run_baseline_and_history(browser, hipsweep):
    result = made_up.write_upgrade(hipsweep)
    show(browser, hipsweep, "report", result)
    first = browser.texts("#winners .opens")[0]
    assert all(text in first for text in ("gemm f16 m=0", "before", "40.0\u00a0\u00b5slib"))
    assert len(browser.texts("#history circle")) == 8
    assert len(browser.texts("#history circle.lost")) == 1
    assert "+0.0%" in browser.texts("#history text")
    assert "several toolchains" in browser.texts(".caveat")[0]
    browser.type("#filter input", "slower")
    assert browser.texts(CASES) == ["hurt"]
    assert len(browser.texts("#history circle")) == 2
    assert len(browser.texts("#history circle.bad")) == len(browser.texts("#history .upgrade")) == 1
    browser.click(CASES)
    assert len(browser.texts(".history circle")) == 2
    assert "HIP 6.10.0" in browser.texts(".history tbody tr")[1]
    browser(f"getSelection().selectAllChildren(document.querySelector({CASES!r}))")
    browser.click(CASES)
    assert browser.texts(".open .own") == ["hurt"]

    show(browser, hipsweep, "compare", "after.h5", "before.h5")
    first = browser.texts("#cases .opens")[0]
    assert all(text in first for text in ("gemm f16 m=0", "run before", "run after", "80.0"))
    browser("document.querySelector('#cases .opens').focus()")
    browser.press("Enter")
    (detail,) = browser.texts(".detail")
    assert "HIP 6.9.0" in detail and "HIP 6.10.0" in detail
    assert browser.problems == []


def test_a_type_or_a_setting_in_the_filter_means_just_that(browser, hipsweep):
    shapes = {"a": ("f16", 64), "b": ("bf16", 640), "c": ("f32", 64)}
    cases = [
        {
            "name": name,
            "dtype": dtype,
            "params": f"m={m},dtype={dtype},compute=f32",
            "times": {"k": 1},
        }
        for name, (dtype, m) in shapes.items()
    ]
    result = made_up.write(hipsweep, "r", cases)
    for command in (["report", result], ["compare", result, result]):
        show(browser, hipsweep, *command)
        for typed, kept in {
            "f16": "a",
            "F32": "c",
            "m=64": "ac",
            "m=6": "abc",
            "m=64, f16": "a",
        }.items():
            browser.type("#filter input", typed)
            assert browser.texts(".own") == list(kept), typed


def test_both_pages_name_a_lost_shard(browser, hipsweep):
    command = f"hipsweep run '{HOSTILE}' --shard 0/2"
    result = made_up.write(hipsweep, "r", [{"times": {"k": 1}}], command=command)
    for command in (["report", result], ["compare", result, result]):
        show(browser, hipsweep, *command)
        assert f"lacks shard 1 of 2 of {HOSTILE}" in browser.texts(".caveat")[0]
        assert browser.problems == []


def test_a_range_is_plotted_against_its_size(browser, hipsweep):
    hipsweep(*scripted.prepare(hipsweep, 1, 2, time_us="n * (2 - ID)"), "--set", "n=4..8")
    show(browser, hipsweep, "report", "out.h5")
    assert len(browser.texts("#ranges circle")) == 5
    assert len(browser.texts("#ranges polyline")) == 2
    assert "100.0% of the best speed" in browser.texts("#ranges .grid p")[0]
    assert browser.problems == []
