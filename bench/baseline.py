"""Times scikit-learn on the trials in the JSON on stdin, and writes JSON to stdout."""

import json
import sys
import time
import warnings

import numpy as np
import sklearn
from sklearn.decomposition import KernelPCA
from sklearn.exceptions import ConvergenceWarning
from sklearn.kernel_ridge import KernelRidge
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, SVR, NuSVC, OneClassSVM

warnings.simplefilter("ignore", ConvergenceWarning)
job = json.load(sys.stdin)


def measure(trial: dict) -> dict:
    points = np.array(trial["points"])
    X, y = np.ascontiguousarray(points[:, :2]), points[:, -1]
    if trial["task"] == "regress":
        X = X[:, :1]
    model = eval(trial["model"], globals(), trial["variables"])
    evaluate = getattr(model, {"regress": "predict", "describe": "transform"}.get(trial["task"], "decision_function"))
    axes = [np.linspace(column.min(), column.max(), job["grid"]) for column in X.T]
    grid = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    start = time.perf_counter_ns()
    model.fit(X, y)
    fitted = time.perf_counter_ns()
    evaluate(grid)
    end = time.perf_counter_ns()
    return {"fit": fitted - start, "total": end - start, "capped": bool(getattr(model, "fit_status_", 0))}


measure(job["trials"][0])  # The first call loads code, which is not held against it.
json.dump({"version": sklearn.__version__, "timings": [measure(t) for t in job["trials"]]}, sys.stdout)
