"""What two or more games need. The modules at this level are pure."""

import sys

# Every command imports this first. MicroPython gives its version as 3.4.
if sys.version_info < (3, 11) and sys.implementation.name != "micropython":
    sys.exit("Chomp needs Python 3.11 or later, and this is {}.{}.".format(*sys.version_info))
