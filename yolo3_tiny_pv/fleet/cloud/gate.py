"""Whether a candidate may be published, and which sites to doubt if it may not."""

import statistics
from collections.abc import Collection, Mapping

from yolo3_tiny_pv.fleet.cloud.records import BASE, Attempt, Comparison

# A loss that the bootstrap is sure of counts from the first size on. On the base data, which
# stands for every site that has no labels, a loss of the second size counts even if it is not.
TOLERATED_LOSS, UNSURE_BASE_LOSS = 0.02, 0.06
# This share of sites seems worse by chance alone, so a large fleet would never pass without it.
CHANCE_SHARE = 0.025
# A site is doubted if the candidate reproduces its labels less than this well, relative to the
# other hold-outs. Below the floor it has learnt nothing from them.
DOUBT_SHARE, AGREEMENT_FLOOR = 0.5, 0.15
# Leaving doubted sites out must gain the others this much on average to count against them.
LEAST_HARM = 0.005


def _is_worse(scope: str, comparison: Comparison) -> bool:
    if scope == BASE and comparison.gain < -UNSURE_BASE_LOSS:
        return True
    return comparison.verdict == "worse" and comparison.gain < -TOLERATED_LOSS


def objections(attempt: Attempt, silenced: Collection[str] = ()) -> list[str]:
    """The harm that stands in the way of publishing. A silenced site's hold-out has no say."""
    voters = {scope: rows for scope, rows in attempt.comparisons.items() if scope not in silenced}
    harmed = {
        scope: f"{scope}: mAP50 {row.map50:.3f}, version {row.against}'s {row.their_map50:.3f}"
        for scope, rows in voters.items()
        for row in reversed(rows)
        if _is_worse(scope, row)
    }
    is_chance = BASE not in harmed and len(harmed) <= CHANCE_SHARE * (len(voters) - 1)
    return [] if is_chance else list(harmed.values())


def mean_gain(attempt: Attempt, silenced: Collection[str] = ()) -> float:
    """Over the current version."""
    comparisons = attempt.comparisons.items()
    return statistics.fmean(rows[0].gain for scope, rows in comparisons if scope not in silenced)


def judge(attempt: Attempt, silenced: Collection[str] = ()) -> tuple[bool, str]:
    if harm := objections(attempt, silenced):
        return False, "worse on " + "; ".join(harm)
    better = [
        scope
        for scope, rows in attempt.comparisons.items()
        if scope not in silenced and rows[0].verdict == "better"
    ]
    gain = mean_gain(attempt, silenced)
    if better:
        return True, f"better on {', '.join(better)}, and clearly worse nowhere"
    if gain > 0:
        return True, f"{gain:+.3f} mAP50 on average, and clearly worse nowhere"
    return False, f"no better than the current version: {gain:+.3f} mAP50 on average"


def doubted(attempt: Attempt, sites: Collection[str]) -> list[str]:
    """Those of `sites` whose labels the candidate could not learn."""
    scores = attempt.agreement | {BASE: attempt.comparisons[BASE][0].map50}

    def bar(site: str) -> float:
        return DOUBT_SHARE * statistics.median(s for scope, s in scores.items() if scope != site)

    return [site for site in sorted(sites) if site in scores and scores[site] < bar(site)]


def halves(agreement: Mapping[str, float], sites: Collection[str]) -> list[list[str]]:
    """The sites in two groups, the likelier culprits first."""
    ranked = sorted(sites, key=lambda site: (agreement.get(site, 0), site))
    middle = (len(ranked) + 1) // 2
    return [group for group in (ranked[:middle], ranked[middle:]) if group]
