"""Plain columns are copied in runs. The design must be what it would be column by column."""

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_array_equal

from islr_helpers.core.sample import prepare

rng = np.random.default_rng(0)
DATA = pd.DataFrame(rng.normal(size=(12, 5)), columns=list("abcdy")).assign(
    count=np.arange(12), g=list("uv") * 6, day=pd.date_range("1970-01-01", periods=12)
)
DATA["loose"] = DATA["a"].astype(object)
COLUMNS = {
    **{name: DATA[name] for name in [*"abcd", "count", "loose"]},
    "g": DATA["g"] == "v",
    "day": np.arange(12),
    "abs(b)": DATA["b"].abs(),
}


@given(
    st.lists(st.sampled_from(list(COLUMNS)), min_size=1, unique=True),
    st.permutations(list(DATA)),
    st.permutations(list(DATA)),
    st.sampled_from([float, object]),
)
def test_any_terms_from_columns_in_any_order(terms, order, new_order, new_type):
    sample = prepare("y ~ " + " + ".join(terms), DATA[order], "regression")
    expected = np.column_stack([np.ones(12), *(COLUMNS[term] for term in terms)]).astype(float)
    assert_array_equal(sample.X, expected)
    assert_array_equal(sample.new_rows(DATA[new_order].astype({"c": new_type})).X, expected)
    assert sample.design.spans == {term: slice(j, j + 1) for j, term in enumerate(terms, 1)}
