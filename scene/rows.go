package scene

import (
	"bytes"
	"math"
	"slices"

	"kernelscope/engine/geom"
	"kernelscope/locale"
)

// Rows is points as they are written: each [x, y, label] or, if they have no labels, each [x, y].
type Rows [][]float64

// RowsOf writes a sample as rows.
func RowsOf(sample geom.Sample) Rows {
	rows, cells := make(Rows, len(sample.Points)), make([]float64, 0, 3*len(sample.Points))
	for i, p := range sample.Points {
		from := len(cells)
		if cells = append(cells, p.X, p.Y); sample.Labels != nil {
			cells = append(cells, sample.Labels[i])
		}
		rows[i] = slices.Clip(cells[from:])
	}
	return rows
}

func (r Rows) unlabelled() bool { return len(r) > 0 && len(r[0]) == 2 }

func (r Rows) sample(classes int) geom.Sample {
	s := geom.Sample{Points: make([]geom.Point, len(r)), Classes: classes}
	if !r.unlabelled() {
		s.Labels = make([]float64, len(r))
	}
	for i, row := range r {
		if s.Points[i] = (geom.Point{X: row[0], Y: row[1]}); s.Labels != nil {
			s.Labels[i] = row[2]
		}
	}
	return s
}

// parsePoints reads rows whose labels are those of so many named classes, or else −1 and 1.
func parsePoints(field string, text []byte, classes int) (Rows, error) {
	width := 3
	if first, _, _ := bytes.Cut(text, []byte("]")); classes == 0 && bytes.Count(first, []byte(",")) == 1 {
		width = 2
	}
	rows, err := ParseRows(field, text, width, MaxPoints)
	if err != nil || width == 2 {
		return rows, err
	}
	for i, row := range rows {
		switch label := row[2]; {
		case classes == 0 && math.Abs(label) != 1:
			return nil, locale.Refuse("error.points.label", "field", field, "index", i, "value", label)
		case classes > 0 && (label != math.Trunc(label) || label < 0 || label >= float64(classes)):
			return nil, locale.Refuse("error.points.class", "field", field, "index", i, "value", label, "last", classes-1)
		}
	}
	return rows, nil
}

// ParseRows reads a JSON list of at most limit rows, each of width numbers
// of a size that the engine can take.
func ParseRows(field string, text []byte, width, limit int) (Rows, error) {
	// Counting first refuses an oversized list before it is unpacked.
	count := bytes.Count(text, []byte("[")) - 1
	if count > limit {
		return nil, locale.Refuse("error.rows.many", "field", field, "count", count, "limit", limit)
	}
	rows, ok := scanRows(text, count, width)
	if !ok {
		return nil, locale.Refuse("error.rows", "field", field, "width", width)
	}
	for i, row := range rows {
		if len(row) != width {
			return nil, locale.Refuse("error.rows.width", "field", field, "index", i, "count", len(row), "width", width)
		}
		for _, v := range row {
			if math.Abs(v) > MaxCoordinate {
				return nil, locale.Refuse("error.rows.huge", "field", field, "index", i, "value", v, "limit", MaxCoordinate)
			}
		}
	}
	return rows, nil
}
