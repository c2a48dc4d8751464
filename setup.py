"""Compiles the modules marked `# rumpus: compiled` with mypyc, when a wheel is built.

An editable install stays pure, because a stale extension would hide edits. So does any build with
no working C compiler, or with RUMPUS_PURE=1.
"""

import os
import shlex
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MARK = "# rumpus: compiled"
FILES_FOR_EACH_REPORT = 5
DIRECT_CALLS = ["-fno-semantic-interposition", "-fno-plt"]
SHORTCUTS = ["-include", str(Path("src/rumpus/engine/shortcuts.h").resolve())]


def say(text: str) -> None:
    """pip shows this with -v, and install.py picks it out."""
    sys.stderr.write(f"rumpus: {text}\n")


def can_compile(*flags: str) -> bool:
    compiler = shlex.split(os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "trial.c").write_text("#include <Python.h>\n")
        command = [*compiler, "-I", sysconfig.get_path("include"), *flags, "-c", "trial.c"]
        try:
            return subprocess.run(command, cwd=folder, capture_output=True).returncode == 0
        except OSError:
            return False


def extensions() -> list[Extension]:
    if "bdist_wheel" not in sys.argv:
        return []
    if os.environ.get("RUMPUS_PURE") == "1" or not can_compile():
        say("Not compiling, so this install is pure Python and slower.")
        return []
    from mypyc.build import mypycify

    sources = sorted(Path("src").rglob("*.py"))
    marked = [str(path) for path in sources if path.read_text("utf-8").startswith(MARK)]
    say(f"Translating {len(marked)} modules to C.")
    # The build environment has none of the libraries that the interpreted modules import.
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    built = mypycify(
        [*flags, *marked], opt_level="2", debug_level="0", multi_file=True, group_name="rumpus"
    )
    if sys.platform == "linux":  # calls within the library then go straight to their functions
        for extension in built:
            extension.extra_compile_args = [*extension.extra_compile_args, *DIRECT_CALLS]
            extension.extra_link_args = ["-Wl,-Bsymbolic-functions"]
    return built


def shortcuts() -> list[str]:
    """They lean on mypyc's own names, so a version that has other names is left to itself."""
    from mypyc.build import include_dir

    if can_compile("-I", include_dir(), "-Werror", *SHORTCUTS):
        return SHORTCUTS
    say("The shortcuts for lists do not suit this compiler or mypyc, so games run a little slower.")
    return []


class ParallelBuild(build_ext):
    """Compiles an extension's C files on every core."""

    def build_extensions(self) -> None:
        compile_files, for_our_modules = self.compiler.compile, shortcuts()

        def compile_one(source: str, settings: dict[str, Any]) -> list[str]:
            is_ours = Path(source).name.startswith("__native_")  # the rest is mypyc's runtime
            return compile_files(
                [source], extra_preargs=for_our_modules if is_ours else [], **settings
            )

        def compile_each(sources: list[str], **settings: Any) -> list[str]:
            built: list[str] = []
            with ThreadPoolExecutor(os.cpu_count()) as pool:
                for batch in pool.map(lambda source: compile_one(source, settings), sources):
                    built += batch
                    if len(built) % FILES_FOR_EACH_REPORT == 0:
                        say(f"Compiled {len(built)} of {len(sources)} C files.")
            return built

        self.compiler.compile = compile_each
        super().build_extensions()


setup(ext_modules=extensions(), cmdclass={"build_ext": ParallelBuild})
