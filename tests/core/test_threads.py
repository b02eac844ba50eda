import numpy as np
import pytest
from threadpoolctl import threadpool_limits

import islr_helpers as ih
from islr_helpers.core.threads import allowed_threads, side_by_side


def test_neighbours_clusters_and_margins_are_the_same_on_any_number_of_threads():
    X = np.random.default_rng(0).normal(size=(3000, 60))
    answers = []
    for threads in (1, 3):
        with threadpool_limits(threads):
            neighbours = ih.knn(X, X[:, 0]).predict(X[:500] + 1)
            weights = ih.svm(X[:1500], X[:1500, 0] > 0).machines.a
            answers.append(np.hstack([neighbours, weights.ravel(), ih.kmeans(X, 6, starts=3).within_ss]))
    np.testing.assert_array_equal(*answers)


def test_the_limit_on_threads_is_put_back_after_an_error():
    with threadpool_limits(3):
        before = allowed_threads()
        with pytest.raises(ZeroDivisionError):
            list(side_by_side(lambda x: 1 / x, [2, 1, 0], 2))
        assert allowed_threads() == before
