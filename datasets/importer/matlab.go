package importer

import (
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// testEndings turn the names of the training variables into those of the test variables.
var testEndings = []string{"val", "test"}

// stem is a variable's name without what tells the training data: x for X_train, and xval for X_val.
func (v variable) stem() string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(v.name), "_", ""), "train", "")
}

// block is a matrix with a point in each row, or each column, and vectors with a value for each point.
type block struct {
	matrix     variable
	vectors    []variable
	width      int
	transposed bool
}

// readMAT makes a table of one matrix and the vectors that are as long, and then of their twins for testing.
func readMAT(work *pacer, content []byte) (*Table, error) {
	all, names, err := readVariables(work, content)
	if err != nil {
		return nil, err
	}
	b, paired := trainingBlock(all)
	if b.width == 0 || paired && len(b.vectors) == 0 || b.width+len(b.vectors) < 2 {
		return nil, locale.Refuse("error.import.mat.layout", "variables", list(names))
	} else if b.width > maxColumns {
		return nil, errColumns
	}
	t := &Table{heldOut: map[int]bool{}}
	for j := range b.width {
		t.columns = append(t.columns, column{heading: b.matrix.name + strconv.Itoa(j+1)})
	}
	if b.width == 1 {
		t.columns[0].heading = b.matrix.name
	}
	for _, v := range b.vectors {
		t.columns = append(t.columns, column{heading: v.name, role: target * role(one(paired))})
	}
	room := maxUnpackedBytes
	for k, part := range append([]block{b}, b.twins(all)...) {
		for i := 0; i < part.length() && err == nil; i++ {
			if k > 0 {
				t.heldOut[len(t.rows)] = true
			}
			r := part.cells(i).row(i + 1)
			if err, room = work.keep(&t.rows, r), room-len(r.text); room < 0 {
				err = errMATSize
			}
		}
	}
	return t.complete(work, err)
}

// trainingBlock also reports whether the matrix has labels by name.
func trainingBlock(all []variable) (b block, paired bool) {
	// X comes first, then a matrix for training, then the largest.
	rank := func(v variable) int {
		name, matrix := strings.ToLower(v.name), one(v.rows > 1 && v.count > v.rows)
		return (4*one(name == "x")+2*one(v.stem() == "x")+matrix*(1+one(strings.Contains(name, "train"))))*2*maxUnpackedBytes + v.count
	}
	main := slices.MaxFunc(all, func(a, b variable) int { return rank(a) - rank(b) })
	// The labels of X are y, and those of Xval are yval.
	labels := strings.Replace(strings.ToLower(main.name), "x", "y", 1)
	isLabels := func(v variable) bool { return strings.EqualFold(v.name, labels) }
	paired = main.rows > 1 && main.count > main.rows && !isLabels(main) && slices.ContainsFunc(all, isLabels)
	tests := func(v variable) bool {
		return !isLabels(v) && slices.ContainsFunc(testEndings, func(ending string) bool { return v.stem() == "x"+ending || v.stem() == "y"+ending })
	}
	vectors := func(length int) []variable {
		return slices.DeleteFunc(slices.Clone(all), func(v variable) bool {
			return !v.isVector(length) || v.name == main.name || paired && !isLabels(v) || tests(v)
		})
	}
	length := max(1, main.rows)
	if across := main.count / length; length == 1 || len(vectors(length)) == 0 && len(vectors(across)) > 0 {
		length = max(1, across) // Each point is a column.
	}
	return block{main, vectors(length), main.count / length, length != main.rows}, paired
}

func (v variable) isVector(length int) bool {
	return v.count == length && (v.rows == 1 || v.rows == length)
}

// twins returns the blocks of the same shape whose names say that they are for testing.
func (b block) twins(all []variable) (twins []block) {
	for _, ending := range testEndings {
		twinOf := func(v variable) (twin variable) {
			if i := slices.IndexFunc(all, func(other variable) bool { return other.stem() == v.stem()+ending }); i >= 0 {
				twin = all[i]
			}
			return twin
		}
		twin := block{matrix: twinOf(b.matrix), width: b.width, transposed: b.transposed}
		length := twin.length()
		fits := length > 0 && length*b.width == twin.matrix.count && twin.matrix.rows == []int{length, b.width}[one(b.transposed)]
		for _, v := range b.vectors {
			twin.vectors, fits = append(twin.vectors, twinOf(v)), fits && twinOf(v).isVector(length)
		}
		if fits {
			twins = append(twins, twin)
		}
	}
	return twins
}

func (b block) length() int { return b.matrix.count / b.width }

// cells returns those of point i.
func (b block) cells(i int) cells {
	down, across := 1, b.length()
	if b.transposed {
		down, across = b.width, 1
	}
	c := make(cells, 0, b.width+len(b.vectors))
	for j := range b.width {
		c = append(c, b.matrix.value(i*down+j*across))
	}
	for _, v := range b.vectors {
		c = append(c, v.value(i))
	}
	return c
}
