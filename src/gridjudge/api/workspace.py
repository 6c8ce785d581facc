"""The folder of a learner's solutions. Each problem has a folder in it that names it:

2573_iceberg/main.py        a solution, under its language's usual name
2573_iceberg/input-1.txt    an input of the learner's own
2573_iceberg/cases-1.txt    the same, with several cases
"""

import os
from contextlib import suppress
from pathlib import Path

from gridjudge.api.shared_file import SharedFile, numbered_paths, unused_file
from gridjudge.api.toolchains import Toolchain
from gridjudge.errors import InputError
from gridjudge.model.grid_problem import GridProblem
from gridjudge.model.multi_case import BuiltIn
from gridjudge.text import Text

_UNUSABLE = Text(
    "{path} cannot be the folder for solutions: {why}.",
    "풀이 폴더로 쓸 수 없습니다: {path} ({why})",
)


class Workspace:
    """Every page gets the same object for a file, which can so tell their saves from others'."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(_UNUSABLE.format(path=folder, why=error.strerror)) from None
        self.root = Path(os.path.realpath(folder))
        self._files: dict[Path, SharedFile] = {}

    def folder_of(self, problem: GridProblem) -> Path:
        return self.root / f"{problem.number}_{problem.name}"

    def solution(self, problem: GridProblem, toolchain: Toolchain) -> SharedFile:
        """It need not exist: nothing is written until the learner types."""
        return self._file(self.folder_of(problem) / toolchain.file_name)

    def latest_toolchain(self, problem: GridProblem, choices: list[Toolchain]) -> Toolchain:
        """That of the solution which was saved last. Among equals, the first."""

        def saved_at(toolchain: Toolchain) -> float:
            with suppress(OSError):
                return self.solution(problem, toolchain).path.lstat().st_mtime
            return 0

        return max(choices, key=saved_at)

    def inputs(self, problem: BuiltIn) -> list[SharedFile]:
        return list(map(self._file, numbered_paths(self.root, *self._input_names(problem))))

    def add_input(self, problem: BuiltIn, text: str) -> SharedFile:
        file = self._file(unused_file(self.root, *self._input_names(problem)).path)
        file.replace(text)
        return file

    def _input_names(self, problem: BuiltIn) -> tuple[Path, str]:
        """Their folder, and how each name starts."""
        return self.folder_of(problem.single), "cases-" if problem.is_multi_case else "input-"

    def _file(self, path: Path) -> SharedFile:
        return self._files.setdefault(path, SharedFile(self.root, path))
