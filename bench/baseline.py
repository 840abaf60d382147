"""Times scikit-learn on the trials in the JSON on stdin, and writes JSON to stdout."""

import json
import sys
import time
import warnings

import numpy as np
import sklearn
from sklearn.exceptions import ConvergenceWarning
from sklearn.svm import SVC

warnings.simplefilter("ignore", ConvergenceWarning)
job = json.load(sys.stdin)


def measure(trial: dict) -> dict:
    points = np.array(trial["points"])
    X, y = np.ascontiguousarray(points[:, :2]), points[:, 2]
    # The same arguments as in an exported script, which gives the same problem.
    arguments = eval(f"dict({trial['arguments']})", trial["variables"])
    model = SVC(max_iter=job["iterations"], **arguments)
    axes = [np.linspace(column.min(), column.max(), job["grid"]) for column in X.T]
    grid = np.column_stack([axis.ravel() for axis in np.meshgrid(*axes)])
    start = time.perf_counter_ns()
    model.fit(X, y)
    fitted = time.perf_counter_ns()
    model.decision_function(grid)
    end = time.perf_counter_ns()
    return {"fit": fitted - start, "total": end - start, "capped": bool(model.fit_status_)}


measure(job["trials"][0])  # The first call loads code, which is not held against it.
json.dump({"version": sklearn.__version__, "timings": [measure(t) for t in job["trials"]]}, sys.stdout)
