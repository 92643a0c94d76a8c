"""A case is a scene for the engine, and a way to measure how far its recording is from what Mote says."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from browser import Recording, Scene


@dataclass(frozen=True)
class Limit:
    what: str
    most: float

    def allows(self, value: float) -> bool:
        return value <= self.most  # never NaN


Measures = dict[Limit, float]


@dataclass(frozen=True)
class Case:
    name: str
    scene: Scene
    measure: Callable[[Recording], Measures]
    must_break: tuple[Limit, ...] = ()

    def breaking(self, *limits: Limit) -> "Case":
        """The case as a self-check: it is wrong on purpose, and passes only if these limits catch it."""
        return replace(self, name=f"self-check: {self.name}", must_break=limits)

    def faults(self, measures: Measures) -> list[str]:
        if self.must_break:
            missed = [limit for limit in self.must_break if limit.allows(measures.get(limit, 0))]
            return [f"not caught by: {limit.what}" for limit in missed]
        broken = {limit: value for limit, value in measures.items() if not limit.allows(value)}
        return [f"{limit.what}: {value:.3g}, over {limit.most:g}" for limit, value in broken.items()]
