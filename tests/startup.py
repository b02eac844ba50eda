"""Each process of a test run starts with this: pytest's own, and every notebook's kernel."""

import gc

# Importing libraries and drawing figures make millions of objects. By default Python would search
# them for garbage at every 700th, which takes about a tenth of the run.
gc.set_threshold(100_000)

del gc  # a notebook starts with no names
