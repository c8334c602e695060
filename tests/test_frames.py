import subprocess
import sys

# Polars' own check of the processor, loaded ahead of Polars and told that there is no AVX2.
ON_AN_OLD_PROCESSOR = """
import importlib.util, pathlib, sys
folder = pathlib.Path(importlib.util.find_spec("polars").origin).parent
spec = importlib.util.spec_from_file_location("polars._cpu_check", folder / "_cpu_check.py")
check = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(check)
check._read_cpu_flags = lambda: {"avx2": False}
real_check = check.check_cpu_flags
check.check_cpu_flags = lambda *_: real_check("+avx2")

from wordle_tree.cli import run
print(run(["lookup", "crane:BYBBG"]), run(["openers", "--top", "1"]))
"""


def test_an_old_processor_gets_advice_and_is_told_what_tables_need(tmp_path):
    command = [sys.executable, "-c", ON_AN_OLD_PROCESSOR]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.endswith("\n0 2\n")
    assert "polars[rtcompat]" in done.stderr
