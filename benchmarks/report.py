"""A benchmark's figures, as the table that the manual shows."""

from typing import NamedTuple


class Row(NamedTuple):
    measure: str
    unit: str
    baseline: float | None
    ours: float
    at_most: float | None = None

    def __str__(self) -> str:
        def figure(value: float | None) -> str:
            if value is None:
                return ""
            return (
                f"{value:,.0f} {self.unit}" if value >= 100 else f"{value:.3g} {self.unit}".strip()
            )

        target = ""
        if self.at_most is not None:
            target = f"{figure(self.at_most)}: {'met' if self.ours <= self.at_most else 'MISSED'}"
        return f"| {self.measure} | {figure(self.baseline)} | {figure(self.ours)} | {target} |"


def table(rows: list[Row]) -> str:
    return "\n".join(
        ["| Measure | Baseline | geoquiz | At most |", "|---|---|---|---|", *map(str, rows)]
    )
