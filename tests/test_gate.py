"""The cloud's rules, on scores that are given rather than trained for."""

import pytest

from yolo3_tiny_pv.fleet.cloud import gate
from yolo3_tiny_pv.fleet.cloud.records import BASE, Attempt, Comparison
from yolo3_tiny_pv.fleet.cloud.search import MOST_ATTEMPTS, find_candidate


def compared(new, old, against=1, spread=0.04):
    low, high = new - old - spread, new - old + spread
    verdict = "better" if low > 0 else "worse" if high < 0 else "no clear difference"
    figures = {"map50": new, "their_map50": old, "gain_interval": (low, high), "verdict": verdict}
    return Comparison(against=against, images=50, **figures)


def attempt(base, without=(), **sites):
    """Each site is (new, old)."""
    comparisons = {BASE: [compared(base, 0.9)]} | {
        s: [compared(*pair)] for s, pair in sites.items()
    }
    agreement = {site: pair[0] for site, pair in sites.items() if site not in without}
    return Attempt(
        model=str(sorted(without)), data={}, comparisons=comparisons, agreement=agreement
    )


def search(world, fresh):
    tried = []

    def attempt_without(sites):
        tried.append(sites)
        return world(sites)

    ruling = find_candidate(attempt_without, fresh)
    assert len(tried) <= MOST_ATTEMPTS
    return ruling, tried


@pytest.mark.parametrize(
    ("base", "north", "south", "accepted"),
    [
        (0.89, (0.7, 0.1), (0.5, 0.5), True),
        (0.80, (0.7, 0.1), (0.5, 0.5), False),
        (0.90, (0.7, 0.1), (0.4, 0.5), False),
        (0.90, (0.7, 0.1), (0.47, 0.5), True),
        (0.91, (0.5, 0.5), (0.5, 0.5), True),
        (0.90, (0.5, 0.5), (0.5, 0.5), False),
    ],
)
def test_a_candidate_must_gain_somewhere_and_clearly_lose_nowhere(base, north, south, accepted):
    assert gate.judge(attempt(base, north=north, south=south))[0] == accepted


def test_small_losses_do_not_add_up_past_the_best_earlier_version():
    candidate = attempt(0.89, north=(0.7, 0.1))
    candidate.comparisons[BASE].append(compared(0.89, 0.94, against=3))
    assert gate.judge(candidate) == (False, "worse on base data: mAP50 0.890, version 3's 0.940")


def test_a_large_loss_on_the_base_data_needs_no_proof():
    candidate = attempt(0.9, north=(0.7, 0.1))
    candidate.comparisons[BASE] = [compared(0.8, 0.9, spread=0.2)]
    assert not gate.judge(candidate)[0]


@pytest.mark.parametrize(("worse", "accepted"), [(25, True), (26, False)])
def test_chance_alone_cannot_block_a_thousand_sites(worse, accepted):
    sites = {f"s{n}": (0.4 if n < worse else 0.6, 0.5) for n in range(1000)}
    assert gate.judge(attempt(0.9, **sites))[0] == accepted


def test_labels_that_cannot_be_learnt_are_set_aside():
    def world(without):
        return attempt(0.9, without, good=(0.75 if without else 0.6, 0), bad=(0.03, 0.1))

    ruling, tried = search(world, ["good", "bad"])
    assert (ruling.accepted, list(ruling.set_aside), tried) == (True, ["bad"], [set(), {"bad"}])
    assert ruling.attempt.model == "['bad']"


def test_labels_that_are_hard_but_harmless_stay_in():
    def world(without):
        return attempt(0.9, without, good=(0.8, 0), hard=(0 if without else 0.3, 0))

    ruling, _ = search(world, ["good", "hard"])
    assert (ruling.accepted, ruling.set_aside, ruling.attempt.model) == (True, {}, "[]")


def test_a_lone_bad_site_costs_one_run():
    ruling, tried = search(lambda without: attempt(0.9, bad=(0.02, 0)), ["bad"])
    assert (ruling.accepted, list(ruling.set_aside), len(tried)) == (False, ["bad"], 1)


@pytest.mark.parametrize("culprit", "abcde")
def test_consistent_but_harmful_labels_are_tracked_down_over_rounds(culprit):
    fresh, named, rounds = list("abcde"), {}, 0

    def world(without):
        sites = {s: (0 if s in without else 0.7, 0 if s in fresh else 0.7) for s in "abcde"}
        return attempt(0.9 if culprit in without else 0.7, without, **sites)

    while not named:
        ruling, _ = search(world, fresh)
        assert ruling.accepted
        fresh, named, rounds = ruling.postponed, ruling.set_aside, rounds + 1
    assert list(named) == [culprit]
    assert rounds <= 3
