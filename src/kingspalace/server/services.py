"""What routes share while the server runs."""

import asyncio
import logging
import os
import time

from kingspalace.server.limits import ClientLimits
from kingspalace.server.settings import Settings
from kingspalace.server.store import Store
from kingspalace.server.tables.hall import Hall
from kingspalace.server.tables.presence import ROUND_SECONDS
from kingspalace.server.workers import Workers

log = logging.getLogger(__name__)

EXPIRY_SECONDS = 60 * 60


class Services:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.settings = settings
        self.store = store
        self.limits = ClientLimits(enforced=settings.client_limits)
        # Each kind of work has its own queue, and yields the processor to the kinds above it and to the tables.
        cores = min(os.cpu_count() or 1, 8)
        self.bots = Workers("bots", processes=cores, capacity=32 * cores, niceness=2)
        self.hints = Workers("hints", processes=max(1, cores // 2), capacity=16, niceness=5)
        self.studies = Workers("reviews and lab runs", processes=max(2, cores // 2), capacity=16, niceness=10)
        self.hall = Hall(store, settings, self.bots)
        self._housekeeping = asyncio.create_task(self._keep_house())

    async def close(self) -> None:
        self._housekeeping.cancel()
        for workers in (self.bots, self.hints, self.studies):
            workers.close()
        await self.store.close()

    async def _keep_house(self) -> None:
        next_expiry = 0.0
        while True:
            try:
                if time.monotonic() >= next_expiry:
                    next_expiry = time.monotonic() + EXPIRY_SECONDS
                    await self.hall.expire()
                self.limits.forget_the_rested()
                await self.hall.tidy()
            except Exception:
                log.exception("Housekeeping failed, and will be tried again.")
            await asyncio.sleep(min(ROUND_SECONDS, max(self.settings.idle_seconds, 0.1)))
