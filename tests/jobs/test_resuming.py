"""Checkpoints, clusters and Ctrl-C."""

import json
import os
import signal
from pathlib import Path

import pytest

import oracle
from conftest import start, wait_for_records, write_words
from wordle_tree.inputs.reading import read_inputs
from wordle_tree.inputs.settings import Settings
from wordle_tree.progress import silent
from wordle_tree.ranking.exact_ranking import exact_ranking

RANK = "openers", "--by", "optimal", "--all"


@pytest.fixture
def from_threads(cli, small):
    assert cli(*RANK, *small, "--csv", "threads.csv").status == 0
    return Path("threads.csv").read_text()


def test_killed_run_resumes_with_the_same_result(cli, small, from_threads):
    checkpoint = Path("run.checkpoint")
    process = start(*RANK, *small, "--checkpoint", checkpoint)
    wait_for_records(checkpoint, 30, process)
    process.kill()
    process.communicate()
    saved = checkpoint.read_bytes().splitlines(keepends=True)
    assert len(saved) < from_threads.count("\n")
    checkpoint.write_bytes(b"".join(saved)[:-7])  # tear the last record

    assert cli(*RANK, *small, "--checkpoint", checkpoint, "--csv", "resumed.csv").status == 0
    assert Path("resumed.csv").read_text() == from_threads
    lines = checkpoint.read_bytes().splitlines(keepends=True)
    assert lines[: len(saved) - 1] == saved[:-1]
    assert len(lines) == from_threads.count("\n")  # no opener was solved twice


def test_bounds_from_a_short_top_list_do_not_spoil_a_longer_one(cli, small, from_threads):
    for top in (1, 8):
        cli(*RANK[:3], *small, "--top", top, "--checkpoint", "c", "--csv", "top.csv")
        assert Path("top.csv").read_text().splitlines() == from_threads.splitlines()[: top + 1]


def test_named_openers_join_the_top(cli, small, from_threads):
    lines = from_threads.splitlines()
    cli(*RANK[:3], *small, "--top", 2, lines[300].partition(",")[0], "--csv", "top.csv")
    assert Path("top.csv").read_text().splitlines() == [*lines[:3], lines[300]]


@pytest.mark.parametrize("opener", [[], ["--opener", "aback"]])
def test_proof_resumes_from_any_point(build, small, opener):
    expected = build(*small, *opener, "--prove", "--checkpoint", "c")
    whole = Path("c").read_bytes()
    for cut in (10, len(whole) // 3, len(whole) - 1, len(whole)):
        Path("c").write_bytes(whole[:cut])
        assert build(*small, *opener, "--prove", "--checkpoint", "c") == expected


def test_foreign_checkpoints_are_refused_and_kept(cli, small):
    cli(*RANK[:3], *small, "aback", "--checkpoint", "c")
    Path("notes").write_text("my notes")
    for name, more, cause in [
        ("c", ["--hard"], "other lists or rules"),
        ("notes", [], "not a checkpoint"),
        ("c", ["--never-lose"], "other lists or rules"),
    ]:
        before = Path(name).read_bytes()
        outcome = cli(*RANK, *small, *more, "--checkpoint", name)
        assert (outcome.status, Path(name).read_bytes()) == (2, before)
        assert cause in outcome.err


@pytest.mark.parametrize("damage", [b'"total":9', b"???"])
def test_a_damaged_record_is_computed_again(cli, build, small, damage):
    expected = build(*small, "--prove", "--checkpoint", "c")
    Path("c").write_bytes(Path("c").read_bytes().replace(b'"total":', damage, 3))
    assert (
        "3 damaged lines" in cli("build", *small, "--prove", "--checkpoint", "c", "--no-site").out
    )
    assert json.loads(Path("output/tree.json").read_bytes()) == expected


def test_ctrl_c_keeps_the_old_tree_and_saves_the_best_so_far(cli, small, tmp_path):
    cli("build", *small, "--no-site")
    before = Path("output/tree.json").read_bytes()
    checkpoint = tmp_path / "c"
    # A test runner in the background may have inherited an ignored SIGINT.
    listen = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    process = start("build", "--prove", "--checkpoint", checkpoint, **listen)
    wait_for_records(checkpoint, 200, process)
    process.send_signal(signal.SIGINT)
    _, messages = process.communicate()
    assert process.returncode == 130
    assert "interrupted-1.json" in messages
    assert "Traceback" not in messages
    assert Path("output/tree.json").read_bytes() == before
    assert cli("verify", "output/interrupted-1.json").status == 0
    assert json.loads(Path("output/interrupted-1.json").read_bytes())["optimal"] != "proven"


def test_ctrl_c_without_a_checkpoint_writes_one(cli, small, from_threads, monkeypatch):
    from wordle_tree.cli import console

    def press_ctrl_c(step):
        if step.done >= 20:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(console, "silent", press_ctrl_c)
        assert cli(*RANK, *small).status == 130
    assert Path("interrupted-1.checkpoint").read_text().count("\n") == 21
    cli(*RANK, *small, "--checkpoint", "interrupted-1.checkpoint", "--csv", "resumed.csv")
    assert Path("resumed.csv").read_text() == from_threads


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 50}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        yield cluster


def test_cluster_survives_a_killed_worker(cluster, small_files, build, small):
    options = {"answers": small_files[0], "prove": True}
    expected = exact_ranking(read_inputs(Settings(**options)), [], None, silent).table
    victims = [cluster.workers[0].pid]

    def kill_midway(step):
        if step.done >= 40 and victims:
            os.kill(victims.pop(), signal.SIGKILL)

    inputs = read_inputs(Settings(**options, scheduler=cluster.scheduler_address))
    assert exact_ranking(inputs, [], None, kill_midway).table.equals(expected)
    assert not victims
    on_cluster = build(*small, "--prove", "--scheduler", cluster.scheduler_address)
    assert on_cluster == build(*small, "--prove")


def test_opener_that_cannot_fit_is_shown_as_such(cli, tmp_path):
    family = write_words(tmp_path / "a.txt", [letter + "ight" for letter in "flmn"])
    guesses = write_words(tmp_path / "g.txt", ["flame"])
    outcome = cli(
        *RANK[:3], "--answers", family, "--guesses", guesses, "--max-guesses", 2, "fight", "flame"
    )
    rows = [line.split() for line in outcome.out.splitlines()[2:]]
    assert rows[0] == ["flame", "8", "2.000", "2", "yes", "0"]
    assert (rows[1][0], rows[1][-2:]) == ("fight", ["no", "2"])
    assert "ranked by its losses" in outcome.err


def test_an_unproven_number_of_losses_says_so(cli):
    rules = "--lists", "original", "--hard", "--max-guesses", 4, "--budget", 0
    assert "at most" in cli(*RANK[:3], *rules, "adieu").out
    assert "loses at most" in cli("build", *rules, "--opener", "adieu").err


def test_a_search_within_a_budget_resumes_and_runs_on_a_cluster(cluster, build, small):
    options = *small, "--hard", "--max-guesses", 4, "--budget", 0.05
    expected = build(*options, "--checkpoint", "c")
    whole = Path("c").read_bytes()
    assert b'"type":"trial"' in whole
    Path("c").write_bytes(whole[: len(whole) // 3])
    assert build(*options, "--checkpoint", "c") == expected
    assert build(*options, "--scheduler", cluster.scheduler_address) == expected


def pretend_version(package, worker):
    """Run on a worker, to make it look as if it had another version."""
    import importlib.metadata

    import distributed.versions

    if package == "distributed":
        real = distributed.versions.get_versions()
        real["packages"]["distributed"] = "1999.1"
        worker.handlers["versions"] = lambda **_: real
    else:
        from wordle_tree.jobs import cluster

        real_version = importlib.metadata.version
        cluster.version = lambda name: "1999.1" if name == package else real_version(name)


@pytest.mark.parametrize("package", ["distributed", "wordle-tree"])
def test_a_worker_of_another_version_is_named(cluster, cli, small, package):
    from distributed import Client

    def pretend(dask_worker):
        pretend_version(package, dask_worker)

    with Client(cluster) as client:
        client.run(pretend)
    outcome = cli(*RANK, *small, "--scheduler", cluster.scheduler_address)
    assert outcome.status == 2
    assert f"has {package} 1999.1, but this command has" in outcome.err


def test_build_resumes_the_checkpoint_of_a_ranking(cli, build):
    """With no budget of its own, it could not find the tree that the ranking has proven."""
    assert cli(*RANK[:3], "--lists", "original", "salet", "--checkpoint", "c").status == 0
    options = "--lists", "original", "--opener", "salet", "--no-fallback", "--budget", 0
    assert build(*options)["stats"]["total"] > 7920
    resumed = build(*options, "--checkpoint", "c")
    assert (resumed["stats"]["total"], resumed["optimal"]) == (7920, "for-opener")


def test_a_poor_opener_in_the_checkpoint_does_not_displace_a_better_one(cli, build, small):
    assert cli(*RANK[:3], *small, "aback", "--checkpoint", "c").status == 0
    assert build(*small, "--budget", 1, "--checkpoint", "c") == build(*small, "--budget", 1)


def test_the_stored_trials_are_found_again(build, tmp_path):
    """A trial is found by a hash of its search, so it is lost if that is ever spelt otherwise."""
    stored = oracle.ROOT / "tests" / "stored"
    before = (stored / "checkpoint-3.jsonl").read_bytes()
    Path("c").write_bytes(before)
    lists = "--answers", stored / "answers.txt", "--guesses", stored / "guesses.txt"
    build(*lists, "--checkpoint", "c", "--budget", 8)
    assert b'"type":"trial"' in before
    assert Path("c").read_bytes() == before


def test_pairs_and_plans_run_on_a_cluster(cluster, cli, build, small_files):
    lists = "--answers", small_files[0]
    on_cluster = "--scheduler", cluster.scheduler_address
    pairs = *RANK[:3], "*,*", "--top", 3, *lists
    expected = cli(*pairs).out
    assert cli(*pairs, *on_cluster).out == expected
    best_opener = expected.splitlines()[2].split(",")[0]
    plan = *lists, "--opener", best_opener, "--second-words", 2
    assert build(*plan, *on_cluster) == build(*plan)
