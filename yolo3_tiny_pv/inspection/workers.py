"""Judging temperatures in other processes. It is many small steps, which threads cannot share."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress

import cv2

from yolo3_tiny_pv.errors import InputError
from yolo3_tiny_pv.imagery.finding import NamedImage
from yolo3_tiny_pv.imagery.frame import Photo
from yolo3_tiny_pv.imagery.shots import Shot
from yolo3_tiny_pv.imagery.sources import Sources
from yolo3_tiny_pv.inspection.examining import Examined, Examiner
from yolo3_tiny_pv.inspection.options import Options
from yolo3_tiny_pv.machine import map_in_order, worker_count

# Each takes a second to start and 120 MB, and four read a memory card as fast as it goes.
MOST_PROCESSES, LEAST_PHOTOS = 4, 150


def _start() -> None:
    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    cv2.setNumThreads(1)
    threading.Thread(target=follow_parent, daemon=True).start()


def _by_temperature(image: NamedImage, options: Options) -> Examined | None:
    """None for a photo that may need the model."""
    photo = Photo(image.path, image.name, options.kelvin_per_count)
    with suppress(InputError):
        if photo.thermal and photo.thermal.certain:
            return Examiner(options).examine(photo, Shot.of_photo(image))
    return None


def examine_in_parallel(sources: Sources, examiner: Examiner) -> Iterator[Examined]:
    """In order. The calling script must be safe to import, as for any use of `multiprocessing`."""
    count = min(worker_count(), MOST_PROCESSES)
    if examiner.always or count == 1 or len(sources.files) < LEAST_PHOTOS:
        yield from sources.map(examiner)
        return
    # The pool starts no process until a photo has been radiometric.
    radiometric = threading.Event()
    with ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _start) as pool:

        def examine(shot: Shot) -> Examined:
            if radiometric.is_set() and shot.frame is None:
                image = NamedImage(shot.path, shot.name)
                # A process that the system ended costs time, but no frame.
                with suppress(BrokenExecutor):
                    if examined := pool.submit(_by_temperature, image, examiner.options).result():
                        return examined
            with in_process:
                examined = examiner(shot)
            if examined.record.modules is not None:
                radiometric.set()
            return examined

        # Twice the threads keep the processes fed, but must not all hold a large photo.
        in_process = threading.Semaphore(worker_count())
        threads = max(2 * count, worker_count())
        yield from map_in_order(examine, sources, threads)
