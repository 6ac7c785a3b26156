"""Checks what a game is set up with."""

import secrets
from collections.abc import Collection

from geoquiz.locale import N_, BadInput


def check_choice(setting: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise BadInput(
            N_("{setting}: “{value}” is not one of {choices}."),
            setting=setting,
            value=value,
            choices=", ".join(choices),
        )


def check_number(setting: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise BadInput(
            N_("{setting}: “{value}” is not a whole number from {least} to {most}."),
            setting=setting,
            value=value,
            least=least,
            most=most,
        )


def seed_or_any(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else seed
