"""The cloud left to itself: when to retrain."""

import logging
import threading
from collections.abc import Callable, Collection
from datetime import timedelta
from typing import Annotated

from pydantic import Field, PositiveFloat, PositiveInt

from yolo3_tiny_pv.fleet.cloud.registry import Cloud, read_record
from yolo3_tiny_pv.fleet.messages import now
from yolo3_tiny_pv.settings import Settings

LONGEST_PAUSE_SECONDS = 3600

log = logging.getLogger(__name__)


class Schedule(Settings):
    every_hours: Annotated[float, Field(ge=0, le=100_000)] = 24
    new_labels: PositiveInt = 50
    poll_seconds: PositiveFloat = 60


def is_due(cloud: Cloud, schedule: Schedule, exclude: Collection[str] = ()) -> bool:
    """After enough new labels, or after long enough with any."""
    last = cloud.latest()
    standing = read_record(cloud.store, last).standing
    cloud.mirror.update()
    changes = cloud.mirror.changes_after(standing.judged)
    count = sum(count for site, count in changes.items() if site not in exclude)
    has_waited = now() - last.time >= timedelta(hours=schedule.every_hours)
    return not standing.on_hold and count >= (1 if has_waited else schedule.new_labels)


def keep_running(step: Callable[[], None], schedule: Schedule, stop: threading.Event) -> None:
    """A step that fails is tried again, ever less often: it may have cost a training run."""
    pause = schedule.poll_seconds
    while not stop.is_set():
        try:
            step()
            pause = schedule.poll_seconds
        except Exception as error:
            pause = max(min(2 * pause, LONGEST_PAUSE_SECONDS), schedule.poll_seconds)
            log.info("%s; trying again in %.0f s", error, pause)
        stop.wait(pause)
