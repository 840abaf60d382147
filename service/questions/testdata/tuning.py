"""Fills in the cells and areas of tuning.json with scikit-learn's answers for its scenes and folds."""

import json
from pathlib import Path

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.multiclass import OneVsRestClassifier
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, SVR, NuSVC

GAMMA = 0.5 / 0.34**2
COLUMNS = {"svm": [0.3, 10], "logistic": [1, 30], "nu-svm": [0.3, 0.5], "svr": [0.3, 10], "ridge": [0.001, 1]}


def columns_of(rows, machine):
    rows = np.array(rows)
    return (rows[:, :1], rows[:, 1]) if machine["name"] in ("svr", "ridge") else (rows[:, :2], rows[:, 2])


def train(scene, value, X, y):
    """Returns the answers and the scores as functions of points, and how many points they depend on."""
    machine, name = scene["machine"], scene["machine"]["name"]
    scale = StandardScaler().fit(X).transform if scene.get("standardize") else np.asarray
    weights, see = machine.get("weights"), scale
    if isinstance(weights, list):
        weights = dict(zip(np.unique(y), weights))
    if name == "logistic":
        # A linear model on the kernel's own features of the training points.
        values, vectors = np.linalg.eigh(rbf_kernel(scale(X), gamma=GAMMA))
        basis = vectors[:, values > 1e-12] / np.sqrt(values[values > 1e-12])
        see = lambda P: rbf_kernel(scale(P), scale(X), gamma=GAMMA) @ basis
    model = {
        "svm": SVC(C=value, gamma=GAMMA, tol=1e-9, class_weight=weights, break_ties=True),
        "nu-svm": NuSVC(nu=value, gamma=GAMMA, tol=1e-9),
        "logistic": LogisticRegression(C=value, class_weight=weights, tol=1e-12, max_iter=10000),
        "svr": SVR(C=value, gamma=GAMMA, tol=1e-9),
        "ridge": KernelRidge(alpha=value, kernel="rbf", gamma=GAMMA),
    }[name]
    if machine.get("strategy") == "ovr":
        model = OneVsRestClassifier(model)
    model.fit(see(X), y)
    support = {i for member in getattr(model, "estimators_", [model]) for i in getattr(member, "support_", range(len(y)))}
    scores = lambda P: model.decision_function(see(P))
    if "threshold" in machine:
        return lambda P: np.where(scores(P) > machine["threshold"], 1, -1), scores, len(support)
    return lambda P: model.predict(see(P)), scores, len(support)


def fill(case):
    scene, folds = case["scene"], np.array(case["folds"])
    (X, y), (X_test, y_test) = (columns_of(scene["data"][part], scene["machine"]) for part in ("points", "test"))
    grade = (lambda a, b: np.sqrt(np.mean((a - b) ** 2))) if X.shape[1] == 1 else (lambda a, b: np.mean(a == b))
    case["cells"] = []
    for value in COLUMNS[scene["machine"]["name"]]:
        held_out = np.empty(len(y))
        for out in (folds == fold for fold in range(5)):
            held_out[out] = train(scene, value, X[~out], y[~out])[0](X[out])
        answers, _, support = train(scene, value, X, y)
        figures = {"validation": grade(held_out, y), "training": grade(answers(X), y), "test": grade(answers(X_test), y_test)}
        case["cells"].append({"column": value, **figures, "supportVectors": support})
    if "C" in scene:
        scores = train(scene, scene["C"], X, y)[1]
        case["areas"] = [roc_auc_score(y, scores(X)), roc_auc_score(y_test, scores(X_test))]
    return json.dumps(case, separators=(",", ":"))


path = Path(__file__).with_name("tuning.json")
path.write_text("[\n" + ",\n".join(map(fill, json.loads(path.read_text()))) + "\n]\n")
