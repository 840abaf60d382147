package engine_test

import (
	"context"
	"fmt"
	"log"

	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
)

func ExampleTrain() {
	model, err := engine.Train(context.Background(), engine.Problem{
		Sample: geom.Sample{
			Points: []geom.Point{{X: 3, Y: 4}, {X: 6, Y: 5}, {X: 0, Y: 0}, {X: -2, Y: -1}},
			Labels: []float64{1, 1, -1, -1},
		},
		Kernel: kernel.Linear{},
		C:      10,
	}, engine.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	width, _ := model.Margin()
	fmt.Printf("α = %.2f, b = %.2f, margin = %.2f\n", model.Alpha, model.B, width)
	// Output: α = [0.08 0.00 0.08 0.00], b = -1.00, margin = 5.00
}

// No line separates XOR, but the RBF kernel does.
func ExampleModel_Decision() {
	model, err := engine.Train(context.Background(), engine.Problem{
		Sample: geom.Sample{
			Points: []geom.Point{{X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}},
			Labels: []float64{1, 1, -1, -1},
		},
		Kernel: kernel.RBF{Sigma: 1},
		C:      10,
	}, engine.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range []geom.Point{{X: 0.5, Y: 0.7}, {X: -0.5, Y: 0.7}} {
		fmt.Println(p, "is of class", engine.Class(model.Decision(p)))
	}
	// Output:
	// {0.5 0.7} is of class 1
	// {-0.5 0.7} is of class -1
}
