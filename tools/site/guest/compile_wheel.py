"""In Pyodide: writes the bytecode of every module in the working directory."""

import marshal
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

UNCHECKED_HASH = (1).to_bytes(4, "little")  # PEP 552: valid whatever the source file's date


async def main() -> None:
    for path in sorted(Path().rglob("*.py")):
        source = path.read_bytes()
        code = marshal.dumps(compile(source, path, "exec", dont_inherit=True))
        target = Path(cache_from_source(path))
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + code)
