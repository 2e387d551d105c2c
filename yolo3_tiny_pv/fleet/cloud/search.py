"""Finding a candidate that can be published, by training again without the sites in doubt."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field

from yolo3_tiny_pv.fleet.cloud import gate
from yolo3_tiny_pv.fleet.cloud.records import Attempt

MOST_ATTEMPTS = 3


def most_attempts(fresh: Collection[str]) -> int:
    """With new labels from one site there is nothing else to try."""
    return MOST_ATTEMPTS if len(fresh) > 1 else 1


@dataclass
class Ruling:
    attempt: Attempt
    accepted: bool
    reason: str
    # Sites that were shown to do harm, which stay out until their labels change.
    set_aside: dict[str, str] = field(default_factory=dict)
    # Sites that were left out as a group. The next round tries them again, and so narrows it.
    postponed: list[str] = field(default_factory=list)


def find_candidate(
    attempt_without: Callable[[set[str]], Attempt], fresh: Collection[str]
) -> Ruling:
    """`fresh` holds the sites with labels that the current model has not learnt."""
    best, tried, aside = attempt_without(set()), 1, {}

    if doubted := gate.doubted(best, fresh):
        agreement = best.agreement
        has_others = len(fresh) > len(doubted)
        other = attempt_without(set(doubted)) if has_others else None
        tried += has_others
        # Labels that are merely hard to learn stay in, unless the others are better off without.
        does_harm = bool(gate.objections(best, doubted))
        if other and not gate.objections(other, doubted):
            does_harm |= (
                gate.mean_gain(other, doubted) - gate.mean_gain(best, doubted) > gate.LEAST_HARM
            )
        if does_harm or all(agreement[site] < gate.AGREEMENT_FLOOR for site in doubted):
            aside = {
                site: f"a model trained on its labels scores only {agreement[site]:.3f} on them"
                for site in doubted
            }
            if not other:
                return Ruling(best, False, "the only new labels were set aside", aside)
            best = other

    suspects = [site for site in fresh if site not in aside]
    harm = gate.objections(best, aside)
    if harm and len(suspects) == 1:
        # Too short a run would look the same. The next round with another site's labels can tell.
        reason = f"with the labels of {suspects[0]}, worse on {'; '.join(harm)}"
        return Ruling(best, False, reason, aside)
    for group in gate.halves(best.agreement, suspects)[: MOST_ATTEMPTS - tried] if harm else ():
        other = attempt_without({*aside, *group})
        if len(group) == 1:
            # A lone culprit loses its say, but not a site that objected: it may be the victim.
            objects = gate.objections(best, {*aside, *group}) != harm
            silenced = set(aside) if objects else {*aside, *group}
            if (verdict := gate.judge(other, silenced))[0]:
                aside[group[0]] = f"with its labels the model is worse on {'; '.join(harm)}"
                return Ruling(other, *verdict, aside)
        elif (verdict := gate.judge(other, aside))[0]:
            return Ruling(other, *verdict, aside, group)
    return Ruling(best, *gate.judge(best, aside), aside)
