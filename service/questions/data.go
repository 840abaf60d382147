package questions

import (
	"context"

	"kernelscope/locale"
	"kernelscope/scene"
)

// editable returns data as the user's own points.
func editable(data scene.Data) scene.Data {
	if data.Name == "" {
		return data
	}
	return scene.Own(data.Train(), data.Names)
}

// points gives the points in full precision, as data that can be edited.
func points(_ context.Context, in *Inquiry, _ none) (any, error) {
	return editable(in.Scene.Data), nil
}

// holdOut gives them with a share, up to a half, set aside for testing.
func holdOut(_ context.Context, in *Inquiry, args struct{ Share float64 }) (any, error) {
	if args.Share < 0 || args.Share > 0.5 {
		return nil, locale.Refuse("error.args")
	}
	return editable(in.Scene.Data).HoldOut(args.Share)
}
