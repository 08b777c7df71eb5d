import os
import pickle
import subprocess
import sys
from types import SimpleNamespace

import pytest

from lagwise.engine.errors import InputError
from lagwise.engine.limits import MAX_RULE_BYTES
from lagwise.engine.rulebook import Departure, Evidence, Policy, check_examples

FINDING = {"severity": "minor", "remedy": "Look again."}


def refusal(folders):
    with pytest.raises(InputError) as caught:
        folders.load()
    return str(caught.value)


@pytest.mark.parametrize(
    ("fields", "line", "cause"),
    [
        ({"when": "adf_pp < alpha"}, 2, "Did you mean 'adf_p'?"),
        ({"when": "adf_p <"}, 2, "not a valid expression"),
        ({"when": "adf_p.real"}, 2, "not allowed"),
        ({"when": "open('x')"}, 2, "unknown function 'open'"),
        ({"when": "9 ** 9 ** 9"}, 2, "not allowed"),
        ({"when": "'a' * 999999999"}, 2, "arithmetic on text"),
        ({"when": "[x for x in shape]"}, 2, "not allowed"),
        ({"when": "f'{lags:999999999}'"}, 2, "not allowed"),
        ({"when": "lags == None"}, 2, "not allowed"),
        ({"when": "min(lags)"}, 2, "cannot take 1"),
        ({"when": "-" * 1900 + "1"}, 2, "too deeply"),
        ({"when": "lags + " * 999 + "1"}, 2, "longer than"),
        ({"when": "lags < " + "9" * 400}, 2, "too large"),
        ({"when": "seasonal # and lags"}, 2, "comment"),
        ({"because": "{adf_p.real}"}, 3, "plain name"),
        ({"because": "{adf_p!r}"}, 3, "plain name"),
        ({"because": "{adf_p:999999999}"}, 3, "unknown format"),
        ({"because": "{adf_p:{lags}}"}, 3, "unknown format"),
        ({"because": "{alfa}"}, 3, "Did you mean 'alpha'?"),
        ({"because": "{adf_p"}, 3, "brace"),
        ({"because": "\x1b[2J"}, 3, "control character"),
        ({"plainly": None}, 1, "missing plainly"),
        ({"misleads": "Never."}, 14, "Did you mean 'misleads_when'?"),
        ({"decide": None}, 1, "exactly one"),
        ({"refuse": "No.", "decide": {"p": 1}}, 13, "exactly one"),
        ({"decide": {}}, 12, "nothing is decided"),
        ({"decide": {"r": 1}}, 13, "unknown key 'r'"),
        ({"decide": {"p": 1.5}}, 13, "whole number"),
        ({"decide": {"scale": "logs"}}, 13, "Did you mean 'log'?"),
        ({"finding": {"severity": "grave", "remedy": "x"}}, 13, "unknown severity"),
        ({"examples": {"fires": {"adf": 0}, "silent": {}}}, 9, "unknown fact 'adf'"),
        ({"examples": {"fires": {"adf_p": 0}}}, 7, "missing silent"),
    ],
)
def test_a_broken_rule_is_refused_with_file_line_and_cause(folders, fields, line, cause):
    path = folders.rule("house/order/a", **fields)
    message = refusal(folders)
    assert message.startswith(f"{path}, line {line}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("order/a.yaml", "title: a\nwhen: b\nbecause: so: there", "line 3: not valid YAML"),
        ("order/a.yaml", "title: a\nwhen: b\nbecause: {lags} lags", "line 3: not valid YAML"),
        ("order/a.yaml", "title: &a [1]\nwhen: *a", "line 2: when: YAML aliases"),
        ("order/a.yaml", "title: !!python/name:len", "YAML tags"),
        ("order/a.yaml", "title: a\ntitle: b", "line 2: 'title' is given twice"),
        ("order/a.yaml", "title: a\n---\ntitle: b", "second document"),
        ("order/a.yaml", bytes(range(256)), "Save it as UTF-8"),
        pytest.param("order/a.yaml", "[" * 200, "levels deep", id="deep"),
        pytest.param("order/a.yaml", "#" * (MAX_RULE_BYTES + 1), "larger than", id="large"),
        ("order/a.yml", "", "<stage>/<name>.yaml"),
        ("order/a.yaml.txt", "", "<stage>/<name>.yaml"),
        ("order/more/a.yaml", "", "<stage>/<name>.yaml"),
        ("a.yaml", "", "<stage>/<name>.yaml"),
        ("orders/a.yaml", "", "Did you mean 'order'?"),
        ("thresholds.yml", "", "Did you mean 'thresholds.yaml'?"),
        ("thresholds.yaml", "alhpa: 0.01", "Did you mean 'alpha'?"),
        ("thresholds.yaml", "alpha: 5", "from 0.001 to 0.2"),
        ("thresholds.yaml", "alpha: 5%", "expected a number"),
        ("thresholds.yaml", "alpha:0.01", "space after each colon"),
        ("thresholds.yaml", "max_order: 2.5", "whole number"),
        ("policy.yaml", "off: [order.aa]", "Did you mean 'order.a'?"),
        ("policy.yaml", "severities: {order.a: major}", "no severity"),
    ],
)
def test_a_broken_or_misplaced_file_is_refused(folders, name, text, cause):
    folders.rule()
    path = folders.write(f"house/{name}", text)
    message = refusal(folders)
    assert str(path) in message
    assert cause in message


def test_a_comma_inside_braces_gets_its_own_advice(folders):
    path = folders.rule(decide=None)
    path.write_text(path.read_text() + "decide: {p: min(lags, 2)}")
    assert "in quotes" in refusal(folders)


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_links_out_and_pipes_are_not_read(folders):
    path = folders.house / "thresholds.yaml"
    path.symlink_to(folders.write("private.yaml", "alpha: 0.01"))
    assert "leads out" in refusal(folders)
    path.unlink()
    os.mkfifo(path)
    assert "not a regular file" in refusal(folders)


def test_a_house_must_be_a_folder(folders):
    folders.house.rmdir()
    assert "not a folder" in refusal(folders)


def test_other_files_are_ignored(folders):
    for name in ("templates/theme.yaml", ".git/x.yaml", "README.md", "order/README.md", "order/._a.yaml", "logo.png"):
        folders.write(f"house/{name}", "[")
    assert folders.load().policy == Policy(None, None, ())


@pytest.mark.parametrize("text", ["alpha: 0.01", "alpha: 1e-2\r\n", "alpha: {value: 0.01, meaning: Copied}"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_house_threshold_changes_the_answer_but_not_the_examples(folders, text, encoding):
    folders.rule()
    assert folders.ruling(adf_p=0.02).fired
    folders.write("house/thresholds.yaml", text.encode(encoding))
    assert not folders.ruling(adf_p=0.02).fired
    assert check_examples(folders.load()) == []


def test_every_departure_is_listed(folders):
    for name in ("copied", "dropped", "graver", "swapped"):
        folders.rule(f"builtin/checks/{name}", finding=FINDING)
    row = ": [{sample: n < 200, cases: 9, fired: 5, right: 4}]\n"
    folders.write("builtin/evidence.yaml", "".join(f"checks.{name}{row}" for name in ("graver", "swapped", "gone")))
    folders.rule("house/checks/copied", finding=FINDING)
    folders.rule("house/checks/swapped", finding=FINDING, title="Ours")
    folders.rule("house/order/new")
    folders.write("house/thresholds.yaml", "alpha: 0.01\nmax_order: 3")
    folders.write(
        "house/policy.yaml", "name: Bank\nversion: 1.10\noff: [checks.dropped]\nseverities: {checks.graver: major}"
    )
    book = folders.load()
    assert (book.policy.name, book.policy.version) == ("Bank", "1.10")
    assert book.policy.departures == (
        Departure("threshold", "alpha", 0.05, 0.01),
        Departure("off", "checks.dropped", "A title", None),
        Departure("severity", "checks.graver", "minor", "major"),
        Departure("replaced", "checks.swapped", "A title", "Ours"),
        Departure("added", "order.new", None, "A title"),
    )
    assert list(book.rules) == ["checks.copied", "checks.graver", "checks.swapped", "order.new"]
    assert book.rules["checks.graver"].evidence == (Evidence("n < 200", 9, 5, 4),)
    assert book.rules["checks.swapped"].evidence == ()
    assert book.with_thresholds(alpha=0.05).policy.departures == book.policy.departures[1:]


def test_with_thresholds_is_checked_and_leaves_the_original(folders):
    book = folders.load()
    assert book.with_thresholds(alpha=0.1).thresholds == {"alpha": 0.1, "max_order": 3}
    assert (book.thresholds["alpha"], book.meanings["alpha"]) == (0.05, "Significance level")
    for change in ({"alpha": 0.5}, {"alfa": 0.1}):
        with pytest.raises(InputError, match="alpha"):
            book.with_thresholds(**change)


def test_the_hash_follows_content_alone(folders):
    path = folders.rule()
    original = folders.load().hash
    path.write_bytes(
        b"# note\n" + path.read_bytes().replace(b"adf_p < alpha", b"(adf_p<alpha)").replace(b"\n", b"\r\n")
    )
    folders.write("builtin/evidence.yaml", "order.a: [{sample: all, cases: 9, fired: 5, right: 4}]")
    assert folders.load().hash == original
    hashes = {original, folders.load().with_thresholds(alpha=0.1).hash}
    for change in ({"when": "adf_p <= alpha"}, {"decide": {"p": 2}}, {"plainly": "Other words."}):
        folders.rule(**change)
        hashes.add(folders.load().hash)
    assert len(hashes) == 5


def test_a_pickled_book_works_without_its_folder(folders):
    path = folders.rule()
    shipped = pickle.dumps(folders.load())
    path.unlink()
    assert pickle.loads(shipped).evaluate("order", SimpleNamespace(adf_p=0.0)).decision == {"p": 1}


def test_failing_examples_are_named(folders):
    examples = {"fires": [{"adf_p": 0.01}, {"adf_p": 0.9}, {"lags": 1}], "silent": {"adf_p": 0.001}}
    path = folders.rule(examples=examples, decide={"p": "costly"})
    assert check_examples(folders.load()) == [
        f"{path}, line 10: the `fires` example {{'adf_p': 0.9}} does not fire.",
        f"{path}, line 11: the `fires` example {{'lags': 1}} lacks the fact adf_p.",
        f"{path}, line 12: the `silent` example {{'adf_p': 0.001}} fires.",
    ]


def test_no_numeric_library_is_imported():
    code = "import sys, lagwise.engine.rulebook; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_examples_span_the_range_of_floats(folders):
    folders.rule(examples={"fires": {"adf_p": 1e-300}, "silent": {"adf_p": 1e300}})
    assert check_examples(folders.load()) == []
