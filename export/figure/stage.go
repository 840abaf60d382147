package figure

import (
	"math"

	"kernelscope/engine/geom"
	"kernelscope/engine/picture"
	"kernelscope/scene"
)

// halfSides is the box as it is drawn, about the origin.
var halfSides = geom.Vec3{1, 1, scene.BoxHeight}

// Room for the axes around the box.
const (
	stageSide   = 62
	stageBottom = 44
	stageTop    = 6
)

// stage is the lift as a camera sees it in a pane of the page.
type stage struct {
	*picture.Lift
	pane           geom.Window
	eye, right, up geom.Vec3
	origin         geom.Point
	scale          float64
	// inPane and inBox keep what is within the pane, and within the box too.
	inPane, inBox []bound
}

func newStage(lift *picture.Lift, camera scene.Camera, pane geom.Window) *stage {
	s := &stage{Lift: lift, pane: pane}
	s.eye, s.right, s.up = camera.Basis()
	room := geom.Window{XMin: pane.XMin + stageSide, XMax: pane.XMax - stageSide, YMin: pane.YMin + stageBottom, YMax: pane.YMax - stageTop}
	s.origin = centre(room)
	s.scale = camera.Zoom * min(room.Width()/extent(s.right), room.Height()/extent(s.up))
	// gonum's canvases cannot clip, so a zoomed view is cut to the pane here.
	if camera.Zoom > 1 {
		s.inPane = []bound{
			func(v vertex) float64 { return s.project(v.at).X - pane.XMin },
			func(v vertex) float64 { return pane.XMax - s.project(v.at).X },
			func(v vertex) float64 { return s.project(v.at).Y - pane.YMin },
			func(v vertex) float64 { return pane.YMax - s.project(v.at).Y },
		}
	}
	for axis, half := range halfSides {
		const slack = 1e-6 // keeps what lies on a face
		s.inBox = append(s.inBox,
			func(v vertex) float64 { return half + slack - v.at[axis] },
			func(v vertex) float64 { return half + slack + v.at[axis] })
	}
	s.inBox = append(s.inBox, s.inPane...)
	return s
}

// extent is the box's breadth in a direction.
func extent(direction geom.Vec3) (breadth float64) {
	for axis, half := range halfSides {
		breadth += 2 * half * math.Abs(direction[axis])
	}
	return breadth
}

// enter takes a place in the lifted space to the box as drawn.
func (s *stage) enter(lifted geom.Vec3) (v vertex) {
	for axis, half := range halfSides {
		low, high := s.Box.Min[axis], s.Box.Max[axis]
		v.at[axis] = half * (2*((lifted[axis]-low)/(high-low)) - 1)
	}
	return v
}

func (s *stage) project(at geom.Vec3) geom.Point {
	return pt(s.origin.X+s.scale*at.Dot(s.right), s.origin.Y+s.scale*at.Dot(s.up))
}

func (s *stage) flatten(vertices []vertex) geom.Polyline {
	return convert(vertices, func(v vertex) geom.Point { return s.project(v.at) })
}

// polygon returns the part of a polygon within the bounds, on the page.
func (s *stage) polygon(corners []vertex, bounds []bound) geom.Polyline {
	return s.flatten(clipPolygon(corners, bounds...))
}

// lines returns the parts of lines within the bounds, on the page.
func (s *stage) lines(lines [][]vertex, bounds []bound) []geom.Polyline {
	return convert(clipLines(lines, bounds...), s.flatten)
}

func (s *stage) enterAll(lifted []geom.Vec3) []vertex { return convert(lifted, s.enter) }

// boxed returns the parts of lifted lines that are in the box.
func (s *stage) boxed(lines [][]geom.Vec3) [][]vertex {
	return clipLines(convert(lines, s.enterAll), s.inBox...)
}

// rim returns a polygon's closed edge.
func (s *stage) rim(polygon []geom.Vec3) [][]vertex {
	if len(polygon) == 0 {
		return nil
	}
	return [][]vertex{append(s.enterAll(polygon), s.enter(polygon[0]))}
}
