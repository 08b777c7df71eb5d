"""How the numeric kernels are compiled."""

from numba import njit

# Reordering sums lets the loops use vector instructions. The flags that assume no NaN stay off.
kernel = njit(cache=True, error_model="numpy", fastmath={"reassoc", "contract", "arcp"}, no_cfunc_wrapper=True)
