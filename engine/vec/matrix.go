package vec

// Matrix is a table whose rows start Stride elements apart.
type Matrix struct {
	Values                []float64
	Rows, Columns, Stride int
}

// Dense returns the matrix whose rows, of the given length, fill values.
func Dense(values []float64, columns int) Matrix {
	return Matrix{values, len(values) / columns, columns, columns}
}

// Row returns row j.
func (m Matrix) Row(j int) []float64 { return m.Values[j*m.Stride : j*m.Stride+m.Columns] }

// Part returns rows from bottom up to top, and columns from left up to right.
// It shares the matrix's memory, and must not be empty.
func (m Matrix) Part(bottom, top, left, right int) Matrix {
	return Matrix{m.Values[bottom*m.Stride+left:], top - bottom, right - left, m.Stride}
}

// AddRows adds Σₖ weights[k]·(row k) to dst. The rows are as long as dst and
// lie one after another.
func AddRows(dst, weights, rows []float64) {
	width := len(dst)
	rows = rows[:width*len(weights)]
	done := whole(width)
	if done > 0 && len(weights) > 0 {
		addRows(&dst[0], &weights[0], &rows[0], done, len(weights), width)
	}
	for i := done; i < width; i++ {
		sum := dst[i]
		for k, weight := range weights {
			sum += weight * rows[k*width+i]
		}
		dst[i] = sum
	}
}

// AddProduct adds aᵀb to dst. It is quickest when dst has a multiple of 4 rows
// and of 8 columns.
func AddProduct(dst, a, b Matrix) {
	if a.Rows != b.Rows || a.Columns != dst.Rows || b.Columns != dst.Columns {
		panic("vec: the matrices' shapes do not match")
	}
	if a.Rows == 0 || dst.Rows == 0 {
		return
	}
	// The blocks have no bounds checks of their own.
	_, _, _ = dst.Row(dst.Rows-1), a.Row(a.Rows-1), b.Row(b.Rows-1)
	rows, columns := whole(dst.Rows), whole(dst.Columns)&^7
	for j := 0; j < rows && columns > 0; j += 4 {
		addProduct(&dst.Values[j*dst.Stride], &a.Values[j], &b.Values[0], columns, a.Rows, dst.Stride, a.Stride, b.Stride)
	}
	if rows == dst.Rows && columns == dst.Columns {
		return
	}
	for k := range a.Rows {
		weights, terms := a.Row(k), b.Row(k)
		for i := columns; i < dst.Columns; i++ {
			for j, weight := range weights[:rows] {
				dst.Values[j*dst.Stride+i] += weight * terms[i]
			}
		}
		for j := rows; j < dst.Rows; j++ {
			Axpy(dst.Row(j), weights[j], terms)
		}
	}
}
