"""A round of retraining, from the sites' new labels to a version that is published or refused."""

from collections.abc import Callable, Collection

from yolo3_tiny_pv.datasets.dataset import Dataset
from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.fleet.cloud.contest import Contest
from yolo3_tiny_pv.fleet.cloud.records import Attempt, Record, SetAside, Standing
from yolo3_tiny_pv.fleet.cloud.registry import Cloud, append, read_record
from yolo3_tiny_pv.fleet.cloud.search import Ruling, find_candidate, most_attempts
from yolo3_tiny_pv.fleet.releases import Release, upload_model
from yolo3_tiny_pv.inference.model_folder import ModelFolder
from yolo3_tiny_pv.training.config import Recipe

DEFAULT_MINUTES = 12.0


def _for_one_candidate(recipe: Recipe, candidates: int) -> Recipe:
    minutes = recipe.minutes or (None if recipe.epochs else DEFAULT_MINUTES)
    return recipe.model_copy(update={"minutes": minutes and minutes / candidates})


def _next_standing(
    standing: Standing, ruling: Ruling, entries: dict[str, int], version: int
) -> Standing:
    standing = standing.model_copy(deep=True)
    standing.judged |= {site: n for site, n in entries.items() if site not in ruling.postponed}
    for site, reason in ruling.set_aside.items():
        standing.set_aside[site] = SetAside(entry=entries[site], reason=reason)
    if ruling.accepted:
        left_out = {*ruling.set_aside, *ruling.postponed}
        standing.learnt = {site: n for site, n in entries.items() if site not in left_out}
        standing.on_hold = False
    for scope, rows in ruling.attempt.comparisons.items():
        scores = {row.against: row.their_map50 for row in rows}
        if ruling.accepted:
            scores = {version: rows[0].map50} | scores
        standing.best[scope] = max(scores, key=scores.__getitem__)
        standing.scores[scope] = next(iter(scores.values()))
    return standing


def retrain(
    cloud: Cloud,
    base: Callable[[], Dataset],
    recipe: Recipe,
    exclude: Collection[str] = (),
    force: bool = False,
    report: Callable[[float, str], None] = lambda *_: None,
) -> tuple[Release, Record] | None:
    """None where no labels are new. `force` trains even so, and tries set-aside sites again."""
    with cloud.candidates() as folder:
        last = cloud.latest()
        standing = read_record(cloud.store, last).standing
        cloud.mirror.update()
        if unknown := set(exclude) - set(cloud.mirror.sites()):
            raise InputError(f"{cloud.store.url}: there is no site '{min(unknown)}' to exclude")
        entries = cloud.mirror.last_changes()
        standing.set_aside = {
            site: ruling
            for site, ruling in standing.set_aside.items()
            if not force and ruling.entry == entries.get(site)
        }
        left_out = {site: ruling.reason for site, ruling in standing.set_aside.items()}
        left_out |= dict.fromkeys(exclude, "excluded by hand")
        entries = {site: entry for site, entry in entries.items() if site not in left_out}
        if not force and all(standing.judged.get(site) == n for site, n in entries.items()):
            return None

        fresh = sorted(site for site, n in entries.items() if standing.learnt.get(site) != n)
        recipe = _for_one_candidate(recipe, most_attempts(fresh))
        contest = Contest(cloud, last.current, standing, base(), entries, recipe)
        standing.new_imagery = sorted(contest.new_imagery)
        attempts: list[Attempt] = []
        models: dict[str, ModelFolder] = {}

        def attempt_without(sites: set[str]) -> Attempt:
            name = f"candidate {len(attempts) + 1}"
            model = contest.train(
                sites, folder, lambda share, text: report(share, f"{name}, {text}")
            )
            models[model.id] = model
            attempts.append(contest.score(model, sites))
            return attempts[-1]

        fresh = [site for site in fresh if site in contest.splits]
        ruling, number = find_candidate(attempt_without, fresh), last.versions + 1
        group = f"one of {len(ruling.postponed)} sites without which the candidate passed"
        record = Record(
            version=number,
            model=ruling.attempt.model,
            parent=contest.parent.id,
            parent_version=last.current.number,
            data=ruling.attempt.data,
            reason=ruling.reason,
            attempts=attempts,
            left_out=left_out | ruling.set_aside | dict.fromkeys(ruling.postponed, group),
            standing=_next_standing(standing, ruling, entries, number),
        )
        if not ruling.accepted:
            return append(cloud.store, last, "refused", last.current, record), record
        version = upload_model(cloud.store, models[record.model], number)
        return append(cloud.store, last, "published", version, record), record
