package lesson

import (
	"slices"
	"strings"

	"kernelscope/trained"
)

// Figures returns the numbers of a model that a lesson's text can quote and its conditions
// can test. Shares are percentages. The page reads the same ones off a picture.
func Figures(fit *trained.Fit, r trained.Report) map[string]float64 {
	figures := map[string]float64{"points": float64(len(r.Train.Points)), "support": float64(r.SupportVectors)}
	for _, f := range fit.Figures(r) {
		// A parameter is quoted as it is set.
		if _, set := fit.Scene.Machine.Params[f.Name]; f.Value != nil && !set {
			figures[strings.ReplaceAll(f.Name, ".", "_")] = *f.Value * map[bool]float64{false: 1, true: 100}[f.Percent]
		}
	}
	if r.Train.Confusion != nil {
		figures["wrong"] = float64(r.Train.Mistakes())
		rare := rarest(r.Train.Confusion)
		for name, g := range map[string]*trained.Grade{"recall": &r.Train, "recall_test": r.Test} {
			if g != nil && total(g.Confusion[rare]) > 0 {
				figures[name] = 100 * float64(g.Confusion[rare][rare]) / float64(total(g.Confusion[rare]))
			}
		}
	}
	if fit.Model.Bounded() {
		figures["margin"], figures["inside"] = r.Margin, float64(r.AtBound)
	}
	if o, m := r.Objectives, fit.Scene.Machine; o != nil {
		figures["complexity"], figures["loss"], figures["primal"], figures["dual"] = o.Complexity, o.Loss, o.Primal, o.Dual
		if m.Penalised() && !m.Balanced && m.Weights == nil {
			figures["slack"] = o.Loss / fit.Scene.C
		}
	}
	return figures
}

// rarest returns the class with the fewest points, or the first of several.
func rarest(confusion [][]int) int {
	var sizes []int
	for _, row := range confusion {
		sizes = append(sizes, total(row))
	}
	return slices.Index(sizes, slices.Min(sizes))
}

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}
