"""What Prometheus may be told. No label holds a room, a name or an address."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"

ROOMS_CREATED = Counter("questroom_rooms_created", "Rooms created.", ["game"])
MOVES = Counter("questroom_moves", "Moves stored.", ["game"])
REFUSALS = Counter("questroom_refusals", "Requests and commands refused.", ["kind"])
STORAGE_FAILURES = Counter("questroom_storage_failures", "Reads and commits that failed.")
NOTIFICATIONS = Counter("questroom_notifications", "Tries to send one.", ["kind", "outcome"])
COMMIT_SECONDS = Histogram("questroom_commit_seconds", "Time to store one group of changes.")
OPEN_ROOMS = Gauge("questroom_open_rooms", "Rooms in memory.", multiprocess_mode="livesum")
SOCKETS = Gauge("questroom_sockets", "Connected pages.", multiprocess_mode="livesum")
LONGEST_COLLECTION = Gauge(
    "questroom_longest_collection_seconds",
    "Processor time of the longest garbage collection.",
    ["kind"],
    multiprocess_mode="max",
)
OLD_GARBAGE = Counter("questroom_old_garbage_blocks", "Memory that full collections have freed.")


def count_refusal(refusal: Exception) -> None:
    REFUSALS.labels(type(refusal).__name__).inc()


def report() -> bytes:
    """Of all the workers of this server."""
    if SHARED_FOLDER_VARIABLE not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def forget_worker(pid: int) -> None:
    if SHARED_FOLDER_VARIABLE in os.environ:
        multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
