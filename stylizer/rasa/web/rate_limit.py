"""A rate limit for each caller, in bounded memory."""

from collections import OrderedDict


class RateLimit:
    """Allows a minute's worth at once and refills evenly. Past `capacity`, forgets the idlest caller."""

    def __init__(self, per_minute: int, capacity: int = 50_000) -> None:
        self._per_minute = per_minute
        self._capacity = capacity
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # allowance, and when

    def take(self, caller: str, now: float) -> float:
        """Count one request and return 0, or refuse it and return the seconds to wait."""
        per_second = self._per_minute / 60
        allowance, then = self._buckets.pop(caller, (self._per_minute, now))
        allowance = min(self._per_minute, allowance + (now - then) * per_second)
        allowed = allowance >= 1
        self._buckets[caller] = (allowance - allowed, now)
        if len(self._buckets) > self._capacity:
            self._buckets.popitem(last=False)
        return 0 if allowed else (1 - allowance) / per_second
