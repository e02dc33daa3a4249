from gfd.cli import script

script()
