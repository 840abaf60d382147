package trained

import (
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/scene"
)

// overLevel looks down on a level plane enough to show the curve in it.
var overLevel = scene.Camera{Azimuth: -24, Elevation: 22, Zoom: 1}

// fromTheFront shows points that have no depth as a graph, and the plane nearly as a line.
var fromTheFront = scene.Camera{Azimuth: -7, Elevation: 7, Zoom: 1}

// besideCurtain looks at a regression from far enough round that its folds show.
var besideCurtain = scene.Camera{Azimuth: -36, Elevation: 20, Zoom: 1}

// Home chooses where a 3D view opens: with the plane seen aslant, so that the
// gap shows, and the points spread wide, so that the shape does.
func Home(l *picture.Lift) scene.Camera {
	if l.Standing && l.Kind != picture.Map {
		return besideCurtain
	}
	if l.Kind != picture.Map && l.Kind != picture.Span && l.Kind != picture.Components {
		return overLevel
	}
	// In the box as it is drawn: the planes' normals, and the covariance of the points.
	var scale, mean geom.Vec3
	var spread [3]geom.Vec3
	for k, half := range (geom.Vec3{1, 1, scene.BoxHeight}) {
		scale[k] = half / (l.Box.Max[k] - l.Box.Min[k])
	}
	var normals []geom.Vec3
	for _, plane := range append(slices.Clip(l.Others), picture.Other{Normal: l.Normal}) {
		if n := (geom.Vec3{plane.Normal[0] / scale[0], plane.Normal[1] / scale[1], plane.Normal[2] / scale[2]}); n.Dot(n) > 0 {
			normals = append(normals, n)
		}
	}
	stride := 1 + len(l.Points)/256
	share := 1 / math.Ceil(float64(len(l.Points))/float64(stride))
	for i := 0; i < len(l.Points); i += stride {
		var p geom.Vec3
		for k := range p {
			p[k] = (l.Points[i][k] - l.Box.Min[k]) * scale[k]
			mean[k] += share * p[k]
		}
		for k := range 9 {
			spread[k/3][k%3] += share * p[k/3] * p[k%3]
		}
	}
	covariance := func(u, v geom.Vec3) float64 {
		return u.Dot(geom.Vec3{spread[0].Dot(v), spread[1].Dot(v), spread[2].Dot(v)}) - mean.Dot(u)*mean.Dot(v)
	}
	if depth := (geom.Vec3{0, 1, 0}); covariance(depth, depth) < 1e-12 {
		return fromTheFront
	}
	merit := func(c scene.Camera) float64 {
		eye, right, up := c.Basis()
		area := covariance(right, right)*covariance(up, up) - covariance(right, up)*covariance(right, up)
		slant := 0.0 // of the plane that is seen worst
		for _, n := range normals {
			slant = max(slant, math.Abs(math.Abs(n.Dot(eye))/math.Sqrt(n.Dot(n))-0.27)/0.25)
		}
		// The floor should still look like the other picture.
		turn, climb := (c.Azimuth-scene.DefaultCamera.Azimuth)/120, (c.Elevation-scene.DefaultCamera.Elevation)/45
		return math.Sqrt(max(0, area)) * math.Exp(-slant*slant-turn*turn-climb*climb)
	}
	best, toBeat := scene.DefaultCamera, 1.5*merit(scene.DefaultCamera)
	for azimuth := -76.0; azimuth <= 76; azimuth += 8 {
		for elevation := 17.0; elevation <= 47; elevation += 10 {
			// Square on to a wall of the box, depth is lost.
			if c := (scene.Camera{Azimuth: azimuth, Elevation: elevation, Zoom: 1}); math.Abs(azimuth) > 10 && merit(c) > toBeat {
				best, toBeat = c, merit(c)
			}
		}
	}
	return best
}
