"""Peers for time series: aeon's MiniRocket, compiled before it is timed."""

import numpy as np
from peer import peer


def split_channels(rows, channel_count):
    """Returns the (series, channel, time) array in float32, which MiniRocket computes in."""
    return rows.reshape(len(rows), channel_count, -1).astype(np.float32)


def create_minirocket(samples, threads):
    """Returns the transformer, after a call that makes numba compile it."""
    from aeon.transformations.collection.convolution_based import MiniRocket

    minirocket = MiniRocket(n_jobs=threads, random_state=0)
    minirocket.fit_transform(samples[:2])
    return minirocket


@peer("aeon MiniRocket")
def transform_minirocket(inputs, threads):
    samples = split_channels(inputs.samples, inputs.seriesChannels)
    minirocket = create_minirocket(samples, threads)
    return lambda: minirocket.fit_transform(samples)


@peer("aeon MiniRocket, RidgeClassifierCV", to_answer=lambda predict: predict())
def fit_minirocket_ridge(inputs, threads):
    from sklearn.linear_model import RidgeClassifierCV
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    samples = split_channels(inputs.samples, inputs.seriesChannels)
    queries = split_channels(inputs.queries, inputs.seriesChannels)
    model = make_pipeline(
        create_minirocket(samples, threads),
        StandardScaler(with_mean=False),
        RidgeClassifierCV(alphas=np.logspace(-3, 3, 10)),
    )

    def fit_model():
        model.fit(samples, inputs.labels)
        return lambda: model.predict(queries)

    return fit_model
