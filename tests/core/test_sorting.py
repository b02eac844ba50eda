import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from islr_helpers.core.sorting import in_order, put_back

NEARLY_TIED = st.integers(0, 40).map(lambda k: 0.5 + k * 2.0**-53)


@given(arrays(float, array_shapes(max_dims=2, min_side=0, max_side=20), elements=st.floats() | NEARLY_TIED))
def test_any_floats_come_in_order_and_can_be_put_back(values):
    ranked, order = in_order(values)
    np.testing.assert_array_equal(ranked, np.sort(values))
    np.testing.assert_array_equal(put_back(ranked, order), values)
