"""A script that runs a program until its own standard input closes.

The system closes that pipe however the hall ends, so not even a killed hall leaves a tunnel open.
"""

import os
import signal
import subprocess
import sys
import threading

_GRACE_SECONDS = 2


def main(command: list[str]) -> int:
    signal.signal(signal.SIGINT, lambda *_: None)  # On Windows, Ctrl+C reaches every process of a console.
    try:
        # Its input stays open, because a server may take the end of it for a goodbye.
        program = subprocess.Popen(command, stdin=subprocess.PIPE)
    except OSError as error:
        print(error.strerror)
        return 1

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        program.terminate()
        try:
            program.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            program.kill()

    threading.Thread(target=end_with_parent, daemon=True).start()
    return program.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
