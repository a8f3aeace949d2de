"""Stops the computer from idling to sleep while its owner plays from a phone. The screen may still turn off."""

import logging
import threading

log = logging.getLogger(__name__)

# Phones drop their sockets when their screens lock, as they all may during a break.
LINGER_SECONDS = 10 * 60


class Awake:
    def __init__(self) -> None:
        self._release: threading.Event | None = None
        self._needed_at = 0.0
        self._has_complained = False

    def update(self, *, anyone_here: bool, now: float) -> None:
        if anyone_here:
            self._needed_at = now
            if self._release is None:
                self._release = threading.Event()
                # wakepy can block, and must start and stop on one thread.
                threading.Thread(target=self._hold, args=(self._release,), name="awake", daemon=True).start()
        elif now - self._needed_at >= LINGER_SECONDS:
            self.let_sleep()

    def let_sleep(self) -> None:
        if self._release is not None:
            self._release.set()
            self._release = None

    def _hold(self, release: threading.Event) -> None:
        import wakepy

        logging.getLogger("wakepy").setLevel(logging.WARNING)
        with wakepy.keep.running(on_fail="pass") as mode:
            if not mode.active and not self._has_complained:
                self._has_complained = True
                log.info("This system offers no way to stay awake. If it sleeps when idle, turn that off for the game.")
            release.wait()
