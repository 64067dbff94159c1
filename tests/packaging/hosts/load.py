"""Solves a row through the shared library, as a script would. Usage: load.py LIBRARY"""

import sys
from ctypes import CDLL, c_int32, c_int64, c_size_t, c_uint32

rules, coins, score = (c_uint32 * 2)(1, 1), (c_int32 * 4)(8, 15, 3, 7), (c_int64 * 2)()
status = CDLL(sys.argv[1]).coingame_solve(rules, coins, c_size_t(4), score)
print(status, *score)
