import re
from pathlib import Path


def peak_bytes() -> int:
    """The most resident memory so far. Unlike getrusage's figure, it is not inherited from the parent."""
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])
