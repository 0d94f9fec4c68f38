"""The base of everything that is validated and saved."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, StringConstraints

NAME_LENGTH = 60
LINE_LENGTH = 200
TEXT_LENGTH = 20_000

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=NAME_LENGTH)
]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LINE_LENGTH)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=TEXT_LENGTH)]


class Model(BaseModel):
    # Building validators on first use keeps the unopened games out of start-up.
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Frozen(Model):
    model_config = ConfigDict(frozen=True)
