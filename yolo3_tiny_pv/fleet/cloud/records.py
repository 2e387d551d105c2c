"""Why the cloud did what it did. Only the cloud can read these, because they name sites."""

from yolo3_tiny_pv.fleet.messages import Message, Part

# No site's name has a space.
BASE = "base data"


class Comparison(Part):
    """A candidate against an earlier version, on one hold-out."""

    against: int
    images: int
    map50: float
    their_map50: float
    gain_interval: tuple[float, float]
    # From `compare_scores`.
    verdict: str

    @property
    def gain(self) -> float:
        return self.map50 - self.their_map50


class DataUsed(Part):
    fingerprint: str
    images: int


class Attempt(Part):
    """A candidate that was trained."""

    model: str
    # By site, and for BASE.
    data: dict[str, DataUsed]
    # The first of each is against the current version.
    comparisons: dict[str, list[Comparison]]
    # How well it reproduces each site's labels, on the hold-out if that is large enough.
    agreement: dict[str, float]


class SetAside(Part):
    # The site's log entry that was judged. A later change of its labels lifts the ruling.
    entry: int
    reason: str


class Standing(Part):
    """What each record hands on to the next."""

    # Each site's last change that a round has judged, and that the current model has learnt.
    judged: dict[str, int] = {}
    learnt: dict[str, int] = {}
    set_aside: dict[str, SetAside] = {}
    # For each hold-out, the version that scores best on it, and the current one's score.
    best: dict[str, int] = {}
    scores: dict[str, float] = {}
    # The sites whose imagery was once new to the model.
    new_imagery: list[str] = []
    # After a rollback nothing is published until a person asks for it.
    on_hold: bool = False


class Record(Message):
    version: int
    model: str
    # The model that it was trained from, and that model's version if it is one.
    parent: str | None
    parent_version: int | None
    data: dict[str, DataUsed]
    reason: str
    attempts: list[Attempt] = []
    # The sites that this round trained without, and why.
    left_out: dict[str, str] = {}
    standing: Standing
