package service

// FitResponse lets the contract test, which is outside the package, read a fit.
type FitResponse = fitResponse
