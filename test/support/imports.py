"""What the tests of `import` share."""

import yaml


def cases_of(hipsweep, text, *flags, name=None):
    """The imported cases, whose sweep must import again. With a `name`, it is read from a file."""
    source = "-" if name is None else hipsweep.write(name, text)
    sweep = hipsweep("import", source, *flags, stdin=text).stdout
    assert hipsweep("import", "-", stdin=sweep).stdout.count("\n") == sweep.count("\n")
    return yaml.load(sweep, yaml.SafeLoader)["cases"]


def refusal(hipsweep, text, *flags):
    """What is said of an input that gives no case."""
    return hipsweep("import", "-", *flags, stdin=text, status=2).stderr
