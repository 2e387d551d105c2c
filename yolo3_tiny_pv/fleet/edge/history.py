"""Each model that a site has considered. The one in use is the last that is still usable."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.files import require_vacant
from yolo3_tiny_pv.fleet.edge.site import CONFIG_FILE, DATABASE_FILE, Site, SiteConfig
from yolo3_tiny_pv.fleet.messages import now
from yolo3_tiny_pv.fleet.releases import DOWNLOADS, keep_model
from yolo3_tiny_pv.imagery.finding import mark_as_output
from yolo3_tiny_pv.inference.model_folder import SHIPPED, ModelFolder

USABLE, REFUSED, PRUNED = "usable", "refused", "pruned"
ROLLED_BACK, WITHDRAWN = "rolled back", "withdrawn by the cloud"
KEPT_MODELS = 5
OWN_MODEL, SHIPPED_MODEL = "the site's own model", "the shipped model"


@dataclass(frozen=True)
class Decision:
    id: int
    time: str
    # The keys of the model, and of the one that it was tuned from, or its own again.
    model: str
    origin: str
    version: int | None
    map50: float | None
    state: str
    reason: str


def decisions(site: Site) -> list[Decision]:
    return [Decision(*row) for row in site.db.run("SELECT * FROM decisions ORDER BY id")]


def usable(site: Site) -> list[Decision]:
    rows = site.db.run("SELECT * FROM decisions WHERE state = ? ORDER BY id", USABLE)
    return [Decision(*row) for row in rows]


def model_in_use(site: Site) -> ModelFolder:
    return ModelFolder.open(site.models / usable(site)[-1].model)


def record(
    site: Site,
    model: str,
    origin: str,
    version: int | None,
    map50: float | None,
    state: str,
    reason: str,
) -> None:
    values = now().isoformat(), model, origin, version, map50, state, reason
    site.db.run("INSERT INTO decisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", *values)


def create_site(home: Path, config: SiteConfig, model: ModelFolder) -> Site:
    """The settings are written last, so an interrupted call can be repeated."""
    if (home / CONFIG_FILE).exists():
        raise InputError(f"{home}: holds a site already; its settings are in {CONFIG_FILE}")
    if (home / "models").is_dir() and not (home / DATABASE_FILE).exists():
        require_vacant(home / "models")  # Pruning would delete what is there.
    home.mkdir(parents=True, exist_ok=True)
    site = Site(home, config)
    for folder in site.models, site.images, site.frames:
        mark_as_output(folder)
    for folder in config.watch, *config.labels:
        if not folder.is_absolute():
            (home / folder).mkdir(parents=True, exist_ok=True)
    key = keep_model(model, site.models).path.name
    reason = SHIPPED_MODEL if model.path.parent == SHIPPED else OWN_MODEL
    record(site, key, key, None, None, USABLE, reason)
    config.save(home)
    return site


def roll_back(site: Site) -> Decision:
    """Return to the model before. Nothing more is taken from the cloud version that is left."""
    with site.db.transaction():
        *earlier, current = usable(site)
        earlier = [decision for decision in earlier if decision.model != current.model]
        if not earlier:
            raise InputError(f"{site.home}: there is no earlier model to return to")
        ModelFolder.open(site.models / earlier[-1].model).parts()
        site.db.run(
            "UPDATE decisions SET state = ? WHERE state = ? AND id > ?",
            *(ROLLED_BACK, USABLE, earlier[-1].id),
        )
    return earlier[-1]


def is_rolled_back(site: Site, origin: str) -> bool:
    query = "SELECT 1 FROM decisions WHERE origin = ? AND state = ?"
    return bool(site.db.value(query, origin, ROLLED_BACK))


def withdraw(site: Site, origins: list[str]) -> None:
    """Stop using these cloud models and what was tuned from them. The first model always stays."""
    for decision in usable(site)[1:]:
        if decision.origin in origins:
            site.db.run("UPDATE decisions SET state = ? WHERE id = ?", WITHDRAWN, decision.id)


def prune(site: Site, offered: str | None) -> None:
    """Keep the first model, the last few, and the cloud's current one."""
    for decision in usable(site)[1:-KEPT_MODELS]:
        site.db.run("UPDATE decisions SET state = ? WHERE id = ?", PRUNED, decision.id)
    kept = {offered, DOWNLOADS, *(decision.model for decision in usable(site))}
    for folder in [*site.models.iterdir(), *site.models.glob(f"{DOWNLOADS}/*")]:
        if folder.is_dir() and folder.name not in kept:
            shutil.rmtree(folder)
