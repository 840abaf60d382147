package picture_test

import (
	"context"
	"fmt"
	"log"

	"kernelscope/datasets"
	"kernelscope/engine"
	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/picture"
)

// Circles lifted onto a paraboloid are cut by a plane, along one closed curve.
func ExampleDraw() {
	ctx := context.Background()
	circles, _ := datasets.Find("circles")
	paraboloid, err := kernel.ParseMap([3]string{"x", "y", "x^2+y^2"})
	if err != nil {
		log.Fatal(err)
	}
	model, err := engine.Train(ctx, engine.Problem{Sample: circles.Train(200, 0.05, 1), Kernel: paraboloid, C: 10}, engine.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	p, err := picture.Draw(ctx, model, picture.Options{Window: geom.Window{XMin: -1.4, XMax: 1.4, YMin: -1.4, YMax: 1.4}})
	if err != nil {
		log.Fatal(err)
	}
	curve := p.Boundary.Lines[0]
	fmt.Println("curves:", len(p.Boundary.Lines), "closed:", curve[0] == curve[len(curve)-1])
	fmt.Println("view:", p.Lift.Kind, "corners of the plane:", len(p.Lift.Plane))
	// Output:
	// curves: 1 closed: true
	// view: map corners of the plane: 4
}
