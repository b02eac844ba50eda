import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from numpy.testing import assert_array_equal

import islr_helpers as ih
from islr_helpers.core.median import median


@given(arrays(float, array_shapes(max_dims=2, max_side=9), elements=st.integers(-5, 5)))
def test_it_is_numpys_median(values):
    assert_array_equal(median(values), np.median(values, axis=-1))


@pytest.mark.parametrize("form", [np.asarray, pd.Series, list, lambda x: x.reshape(-1, 2), lambda x: x / 3])
def test_the_bootstrap_of_a_median_is_that_of_any_other_function(form):
    values = form(np.random.default_rng(0).integers(100, size=30))
    quick, plain = (ih.bootstrap(f, values, resamples=50) for f in (np.median, lambda x: np.median(x)))
    assert_array_equal(quick.replicates, plain.replicates)


def test_a_missing_value_is_not_passed_over():
    with pytest.raises(ih.InputError, match="missing"):
        ih.bootstrap(np.median, np.array([1, 2, 3, np.nan]))
