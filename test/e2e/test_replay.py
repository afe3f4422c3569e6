"""`replay`, and through it the searches."""

import gzip
import json
import statistics

import pytest

import measured_spaces
from measured_spaces import kernel_tuner_cache, t4

SMALL = [
    ({"block": 64, "order": "rows"}, 4.0),
    ({"block": 128, "order": "rows"}, None),
    ({"block": 64, "order": "tiles"}, 2.0),
    ({"block": 128, "order": "tiles"}, 8.0),
]


def replay(hipsweep, path, search, budget, repeats=1, *more):
    options = ("--search", search, "--budget", budget, "--repeats", repeats)
    return hipsweep.rows("replay", path, *options, *more)


def score(hipsweep, path, search, budget, repeats):
    rows = replay(hipsweep, path, search, budget, repeats)
    assert [int(row["tries"]) for row in rows] == [budget] * repeats
    return statistics.median(float(row["fraction_of_best"]) for row in rows)


def unfinished_cache(space):
    return kernel_tuner_cache(space)[:-2] + ",\n"


@pytest.mark.parametrize("write", [t4, kernel_tuner_cache, unfinished_cache])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_each_format_gives_the_same_space(hipsweep, write, pack):
    path = hipsweep.folder / "space"
    path.write_bytes(pack(write(SMALL).encode()))
    (row,) = replay(hipsweep, path, "model", 10)
    assert (row["points"], row["tries"], row["failures"]) == ("4", "4", "1")
    assert (float(row["best_us"]), row["config"]) == (2000, "block=64,order=tiles")
    assert score(hipsweep, path, "exhaustive", 1, 1) == 0.5


def test_a_budget_may_be_a_share_of_the_space(hipsweep):
    path = hipsweep.write("t4.json", t4(SMALL))
    tries = [replay(hipsweep, path, "model", share)[0]["tries"] for share in ("1%", "70%", "100%")]
    assert tries == ["1", "3", "4"]
    for share in ("0%", "101%", "half%"):
        assert "at most 100%" in hipsweep("replay", path, "--budget", share, status=2).stderr


def test_a_wrong_answer_is_no_best_and_finding_nothing_scores_zero(hipsweep):
    document = json.loads(t4(SMALL))
    document["results"][0]["invalidity"] = "correctness"
    document["results"][2]["correctness"] = 0
    document["metadata"]["timeunit"] = "microseconds"
    document["results"][3]["measurements"].insert(0, {"name": "compile_time", "value": 900})
    (row,) = replay(hipsweep, hipsweep.write("t4.json", json.dumps(document)), "exhaustive", 1)
    assert (float(row["best_us"]), float(row["fraction_of_best"]), row["config"]) == (8, 0, "")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"other": 1}', "is not a T4 file"),
        (b'{"results": []}', "no point with a time"),
        (b'{"results": [{"configuration": {"a": 1}, "measurements": []}]}', "is named 'time'"),
        (b'{"results": [\n{"times": 1}]}', "space:2: "),
        (gzip.compress(t4(SMALL).encode())[:-9], "damaged or incomplete"),
    ],
    ids=["foreign", "empty", "no measurement", "no configuration", "cut gzip"],
)
def test_a_bad_space_is_refused(hipsweep, content, cause):
    (hipsweep.folder / "space").write_bytes(content)
    assert cause in hipsweep("replay", "space", status=2).stderr


def test_the_search_sees_only_the_points_that_it_asks_for(hipsweep):
    """Were the needle visible, a search of a thirtieth of the space would find it."""
    configs = measured_spaces.grid(a=range(10), b=range(10), c=range(10))
    space = [(c, 0.1 if i == 876 else 1 + sum(c.values())) for i, c in enumerate(configs)]
    path = hipsweep.write("needle.json", t4(space))
    assert score(hipsweep, path, "model", 32, 5) == pytest.approx(0.1)


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("make", [measured_spaces.tiling, measured_spaces.interacting])
def test_the_model_beats_chance_and_repeats_itself(hipsweep, make):
    path = hipsweep.write("space.json", kernel_tuner_cache(make(0)))
    model, chance = (score(hipsweep, path, search, 100, 7) for search in ("model", "random"))
    assert model >= 0.95 and 1 - model < (1 - chance) / 2
    rows = replay(hipsweep, path, "model", 24, 3)
    (again,) = replay(hipsweep, path, "model", 24, 1, "--seed", 2)
    assert (again["config"], again["failures"]) == (rows[2]["config"], rows[2]["failures"])


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("name", ["gemm_RTX_3090.json.gz", "convolution_MI250X_T4.json.gz"])
def test_the_model_comes_near_the_best_of_real_spaces(hipsweep, reference_data, name):
    assert score(hipsweep, reference_data / "spaces" / name, "model", 200, 15) >= 0.97


def test_a_name_with_brackets_selects_itself(hipsweep):
    path = hipsweep.write("space[1].json", t4(SMALL))
    (row,) = replay(hipsweep, path, "exhaustive", 4, 1, "--case", "space[1].json")
    assert row["space"] == "space[1].json"
