package importer

import (
	"slices"
	"strconv"
	"strings"

	"kernelscope/locale"
)

// readMAT makes a table of one matrix and the vectors that are as long.
func readMAT(work *pacer, content []byte) (*Table, error) {
	all, names, err := readVariables(work, content)
	if err != nil {
		return nil, err
	}
	// X comes first, then a matrix for training, then the largest.
	rank := func(v variable) int {
		name, matrix := strings.ToLower(v.name), one(v.rows > 1 && v.count > v.rows)
		return (4*one(name == "x")+matrix*(1+one(strings.Contains(name, "train"))))*2*maxUnpackedBytes + v.count
	}
	main := slices.MaxFunc(all, func(a, b variable) int { return rank(a) - rank(b) })
	// The labels of X are y, and those of Xval are yval.
	labels := strings.Replace(strings.ToLower(main.name), "x", "y", 1)
	paired := main.rows > 1 && main.count > main.rows && !strings.EqualFold(labels, main.name) && findName(names, labels) >= 0
	vectors := func(length int) []variable {
		return slices.DeleteFunc(slices.Clone(all), func(v variable) bool {
			return v.count != length || v.rows != 1 && v.rows != length || v.name == main.name || paired && !strings.EqualFold(v.name, labels)
		})
	}
	length := max(1, main.rows)
	if length == 1 || len(vectors(length)) == 0 && len(vectors(main.count/length)) > 0 {
		length = max(1, main.count/length) // Each point is a column.
	}
	taken, width := vectors(length), main.count/length
	if width == 0 || paired && len(taken) == 0 || width+len(taken) < 3 {
		return nil, locale.Refuse("error.import.mat.layout", "variables", list(names))
	} else if width > maxColumns {
		return nil, errColumns
	}
	t := &Table{}
	for j := range width {
		t.columns = append(t.columns, column{heading: main.name + strconv.Itoa(j+1)})
	}
	if width == 1 {
		t.columns[0].heading = main.name
	}
	for _, v := range taken {
		t.columns = append(t.columns, column{heading: v.name, role: target * role(one(paired))})
	}
	down, across := 1, length
	if length != main.rows {
		down, across = width, 1
	}
	c, room := make(cells, len(t.columns)), maxUnpackedBytes
	for i := 0; i < length && err == nil; i++ {
		for j := range width {
			c[j] = main.value(i*down + j*across)
		}
		for j, v := range taken {
			c[width+j] = v.value(i)
		}
		err = work.keep(&t.rows, c.row(i+1))
		if room -= len(t.rows[i].text); room < 0 {
			err = errMATSize
		}
	}
	return t.complete(work, err)
}
