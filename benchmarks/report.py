"""A benchmark's figures, as the table that the manual shows."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    unit: str
    baseline: float | None
    ours: float
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        def figure(value: float | None) -> str:
            if value is None:
                return ""
            return (
                f"{value:,.0f} {self.unit}" if value >= 100 else f"{value:.3g} {self.unit}".strip()
            )

        bounds = (("≥", self.at_least), ("≤", self.at_most))
        target = ", ".join(f"{sign} {figure(bound)}" for sign, bound in bounds if bound is not None)
        too_high = self.at_most is not None and self.ours > self.at_most
        too_low = self.at_least is not None and self.ours < self.at_least
        target += "" if not target else ": missed" if too_high or too_low else ": met"
        return f"| {self.measure} | {figure(self.baseline)} | {figure(self.ours)} | {target} |"


def table(rows: list[Row]) -> str:
    return "\n".join(
        ["| Measure | Baseline | geoquiz | Target |", "|---|---|---|---|", *map(str, rows)]
    )
