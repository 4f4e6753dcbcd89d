"""Runs a program under the tracer: start.py ROWS COLUMNS SCRIPT [ARGUMENT]..."""

import os
import sys

# With -I or -P the interpreter leaves this folder out. Its place then goes to the program's.
if sys.path[0] != os.path.dirname(os.path.realpath(__file__)):
    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))

from gridstep_tracer.launch import main

main()
