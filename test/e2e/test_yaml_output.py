"""The YAML that hipsweep writes gives PyYAML, and hipsweep itself, the same values back."""

import yaml

import made_up

AWKWARD = [
    *["n", "N", "y", "no", "No", "ON", "true", "null", "NULL", "~", "<<", "=", "-", "---", "..."],
    *["1e3", "1.0e+3", "1:30", "007", "0x10", "0o7", "1_000", ".5", ".inf", ".nan", "2026-01-31"],
    *["a: b", "a #b", "a, b", "[a]", "{a}", "*a", "&a", "!a", "%a", "@a", "`a", "|", ">", "? a"],
    *[
        "it's",
        'say "a"',
        "a\\b",
        "a /* x */ b",
        "a // b",
        "µs",
        "行列",
        "\U0001f600",
        "a b " * 40 + "c",
    ],
]
# A sweep file cannot give a case these names, but a message or an old journal may hold them.
UNPRINTABLE = [" a ", "a\nb\n", "a\tb\r", "\x01\x7f", "\x85\xa0", "\u2028", "\ufeff", "\uffff"]


def winners_of(hipsweep, cases):
    made_up.write(hipsweep, "r", cases)
    return yaml.safe_load((hipsweep.folder / "r.winners.yaml").read_bytes())["winners"]


def test_any_string_in_a_winners_file_reads_back(hipsweep):
    texts = AWKWARD + UNPRINTABLE
    winners = winners_of(hipsweep, [{"name": text, "times": {text: 5}} for text in texts])
    assert [(w["case"], w["kernel"]) for w in winners] == [(text, text) for text in texts]


def test_parameters_keep_their_names_and_types(hipsweep):
    params = "n=8,no=off,1=007,a=0.5,b=1e-07,c=1e+20,d=1e3,shape=2x3,e=1:30,f=null,g="
    (winner,) = winners_of(hipsweep, [{"name": "a", "params": params, "times": {"k": 5}}])
    expected = {"n": 8, "no": "off", "1": "007", "a": 0.5, "b": 1e-7, "c": 1e20, "d": "1e3"}
    expected |= {"shape": [2, 3], "e": "1:30", "f": "null", "g": ""}
    assert repr(winner["params"]) == repr(expected)


def test_times_are_always_reals(hipsweep):
    times = [5.0, 2.5, 2e7, 3e-5, 1e20]
    winners = winners_of(hipsweep, [{"name": "a", "times": {"k": time}} for time in times])
    assert repr([w["time_us"] for w in winners]) == repr(times)


def test_a_name_that_is_not_utf8_loses_only_its_bad_bytes(hipsweep):
    names = [b"\xc2\xb5 \xb5", b"cut \xe8\xa1", b"\xed\xa0\x80", b"\xf4\x90\x80\x80"]
    cases = [{"name": name.decode(errors="surrogateescape"), "times": {"k": 5}} for name in names]
    expected = ["µ \ufffd", "cut \ufffd\ufffd", "\ufffd" * 3, "\ufffd" * 4]
    assert [w["case"] for w in winners_of(hipsweep, cases)] == expected


def test_an_imported_sweep_keeps_any_name_on_one_line(hipsweep):
    cases = [{"name": name, "m": m, "n": 8, "k": 8} for m, name in enumerate(AWKWARD, 1)]
    given = yaml.safe_dump({"op": "gemm", "cases": cases})
    written = hipsweep("import", "-", stdin=given).stdout
    assert [case["name"] for case in yaml.safe_load(written)["cases"]] == AWKWARD
    assert written.count("\n") == 2 + len(AWKWARD)
    assert hipsweep("import", "-", stdin=written).stdout == written
