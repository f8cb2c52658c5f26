"""`python -m twentyfour` hands its process over to the C++ program."""

import os
import signal
import sys

from twentyfour import _core

if __name__ == "__main__":
    # Python ignores this signal, and the program would inherit that and outlive a closed pipe.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    program = os.path.join(os.path.dirname(_core.__file__), "twentyfour")
    os.execv(program, [program, *sys.argv[1:]])
