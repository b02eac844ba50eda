import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.cluster.hierarchy import cophenet, fcluster, is_valid_linkage, linkage
from scipy.spatial.distance import pdist, squareform
from scipy.stats import zscore
from sklearn.cluster import KMeans

import islr_helpers as ih
from islr_helpers.unsupervised import kmeans

LINKAGES = ["complete", "single", "average", "centroid"]


def cloud(n, p, seed=0):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, p)) + 2 * rng.normal(size=(4, p))[rng.integers(4, size=n)]


@pytest.mark.parametrize(("n", "p", "k"), [(600, 2, 9), (300, 30, 5), (20, 100, 3)])
def test_from_the_same_start_k_means_is_scikit_learns(n, p, k):
    X, new = cloud(n, p), cloud(40, p, seed=1)
    ours = ih.kmeans(X, k, init=X[:k], scale=False)
    theirs = KMeans(k, init=X[:k], n_init=1, tol=0).fit(X)
    labels, order = pd.factorize(theirs.labels_)
    assert_array_equal(ours.labels, labels + 1)
    assert_allclose(ours.centres, theirs.cluster_centers_[order])
    assert_allclose(ours.within_ss, theirs.inertia_)
    assert_array_equal(order[ours.predict(new) - 1], theirs.predict(new))


@given(st.integers(20, 60), st.integers(1, 7), st.integers(0, 999), st.sampled_from(["random", "k-means++"]))
def test_k_means_only_descends_and_ends_where_no_row_would_move(n, k, seed, init):
    X = cloud(n, 2, seed).round()  # with ties and repeated rows
    fit = ih.kmeans(X, k, starts=2, seed=seed, init=init, scale=False)
    d2 = ((X[:, None] - fit.centres.to_numpy()) ** 2).sum(axis=2)
    assert_allclose(d2[np.arange(n), fit.labels - 1], d2.min(axis=1), atol=1e-8)
    assert_allclose(fit.within_ss, d2.min(axis=1).sum())
    assert len(fit.sizes) == k and fit.sizes.min() > 0
    steps = list(fit.steps())
    assert (np.diff([step.within_ss for step in steps]) < 1e-8).all()
    assert_array_equal(steps[-1].labels, fit.labels)


def test_a_centre_that_no_row_wants_is_put_to_use():
    X = np.array([[0.0], [1], [10], [11], [30]])
    fit = ih.kmeans(X, 3, init=[[0], [10], [1000]], scale=False)
    assert fit.labels.tolist() == [1, 1, 2, 2, 3]


def test_threads_do_not_change_the_clusters(monkeypatch):
    X = cloud(500, 3)
    alone = ih.kmeans(X, 7)
    monkeypatch.setattr(kmeans, "WORTH_THREADS", 0)
    monkeypatch.setattr(kmeans, "allowed_threads", lambda: 3)  # a test worker is allowed only one
    shared = ih.kmeans(X, 7)
    assert shared.starts.equals(alone.starts) and shared.labels.equals(alone.labels)


def test_k_means_names_its_troubles():
    with pytest.raises(ih.InputError, match="only 2 different"):
        ih.kmeans(np.array([[0.0], [1], [0], [1]]), 3)
    with pytest.warns(ih.ModelWarning, match="still changing"):
        assert not ih.kmeans(cloud(500, 2), 9, starts=1, init="random", rounds=1).converged


@pytest.mark.parametrize("method", LINKAGES)
@given(n=st.integers(2, 80), p=st.sampled_from([1, 3, 120]), seed=st.integers(0, 999))
def test_the_tree_is_scipys(method, n, p, seed):
    X = cloud(n, p, seed)
    assert_allclose(ih.hclust(X, method, scale=False).matrix, linkage(X, method), rtol=1e-8)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("method", LINKAGES[:3])
def test_correlation_distance_is_scipys(method, scale):
    X = cloud(70, 6) * [1, 2, 3, 4, 5, 6] + 3
    theirs = linkage(zscore(X) if scale else X, method, "correlation")
    assert_allclose(ih.hclust(X, method, "correlation", scale=scale).matrix, theirs, rtol=1e-8)


def test_close_rows_far_from_the_mean_keep_their_digits():
    X = cloud(40, 3) + 1e6 * (np.arange(40) % 2)[:, None]
    assert_allclose(ih.hclust(X, scale=False).heights, linkage(X, "complete")[:, 2], rtol=1e-7)


def test_cuts_are_scipys():
    X = cloud(90, 3)
    fit, tree = ih.hclust(X, scale=False), linkage(X, "complete")
    for k in [1, 2, 7, 90]:
        assert_array_equal(fit.cut(k), pd.factorize(fcluster(tree, k, "maxclust"))[0] + 1)
    for height in [0, 1.5, tree[60, 2], 99]:
        assert_array_equal(fit.cut(height=height), pd.factorize(fcluster(tree, height, "distance"))[0] + 1)


@pytest.mark.parametrize("method", LINKAGES)
@given(seed=st.integers(0, 999))
def test_units_do_not_settle_ties(method, seed):
    X = np.random.default_rng(seed).integers(5, size=(30, 2)).astype(float)
    fit, again = ih.hclust(X, method), ih.hclust(X * [0.1, 7] + 0.3, method)
    assert is_valid_linkage(fit.matrix)
    assert_allclose(cophenet(again.matrix), cophenet(fit.matrix), atol=1e-7)


def test_a_cut_through_a_tie_or_an_inversion_is_named():
    with pytest.warns(ih.ModelWarning, match="tie"):
        ih.hclust(np.array([[0.0], [1], [5], [6]])).cut(3)
    triangle = ih.hclust(np.array([[0, 0], [2, 0], [1, 1.8]]), "centroid", scale=False)
    assert triangle.inversions == 1
    with pytest.raises(ih.InputError, match="inversion"):
        triangle.cut(height=1.9)


def test_hclust_refuses_what_it_cannot_do():
    with pytest.raises(ih.InputError, match="23,170"):
        ih.hclust(cloud(23_171, 1))
    with pytest.raises(ih.InputError, match="200,000"):
        ih.hclust(cloud(200_001, 1), "single")
    with pytest.raises(ih.InputError, match="at least 3 columns"):
        ih.hclust(cloud(9, 2), distance="correlation")
    with pytest.raises(ih.InputError, match="Euclidean"):
        ih.hclust(cloud(9, 4), "centroid", "correlation")
    with pytest.warns(ih.ModelWarning, match="matrix of distances"):
        ih.hclust(squareform(pdist(cloud(9, 2))))
