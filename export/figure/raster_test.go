package figure

import (
	"image/color"
	"reflect"
	"testing"

	"gonum.org/v1/plot/vg/vgimg"

	"kernelscope/engine/geom"
)

func TestARasterPaintsAsVgimgsOwnDoes(t *testing.T) {
	const width, height = 40.3, 25.9
	ours, theirs := newRaster(width, height, printDPI), vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(printDPI))
	for _, raster := range []*vgimg.Canvas{ours, theirs} {
		c := &canvas{Canvas: raster}
		c.stroke(pen{colour: color.NRGBA{R: 200, A: 128}, width: 3}, geom.Polyline{pt(4, 3), pt(20, 21), pt(35, 9)})
	}
	if !reflect.DeepEqual(ours.Image(), theirs.Image()) {
		t.Error("the pixels differ")
	}
}
