import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor


def pytest_sessionstart(session):
    """Compile the packs and kernels once, before several workers would each do it."""
    if "PYTEST_XDIST_WORKER" in os.environ or not session.config.getoption("numprocesses", None):
        return

    def warm(arguments):
        command = [sys.executable, "-m", "preproc", *arguments.split()]
        subprocess.run(command, input=b"Ola.", capture_output=True, check=False)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(warm, ["tag -l gl --confidence", "segment -l pt", "segment -l es"]))
