import sys

from gfd.cli import main

sys.exit(main())
