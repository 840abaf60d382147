"""Fills in the cells of reference.json with scikit-learn's answers for its points and folds."""

import json
from pathlib import Path

import numpy as np
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

path = Path(__file__).with_name("reference.json")
reference = json.loads(path.read_text())
points = np.array(reference["points"])
X, y = points[:, :2], points[:, 2]


def cell(sigma, C, standardize):
    svc = SVC(C=C, gamma=0.5 / sigma**2, tol=1e-9)
    model = make_pipeline(StandardScaler(), svc) if standardize else svc
    held_out = cross_val_predict(model, X, y, cv=PredefinedSplit(reference["folds"]))
    training = model.fit(X, y).score(X, y)
    return {"state": "scored", "validation": np.mean(held_out == y), "training": training, "supportVectors": len(svc.support_)}


for name, standardize in [("plain", False), ("standardized", True)]:
    reference[name] = [cell(sigma, C, standardize) for sigma in reference["sigmas"] for C in reference["penalties"]]
path.write_text("{\n" + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in reference.items()) + "\n}\n")
