package picture

import (
	"context"
	"errors"

	"kernelscope/engine"
)

// Draw returns both views of a model.
func Draw(_ context.Context, _ *engine.Model, _ Options) (*Picture, error) {
	return nil, errors.New("not written yet")
}

// DrawFlat returns the view of the input plane alone.
func DrawFlat(_ context.Context, _ *engine.Model, _ Options) (*Flat, error) {
	return nil, errors.New("not written yet")
}
