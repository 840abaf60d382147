package workload

// Training is the cost of training and drawing a model of so many points: the
// kernel's rows, which the solver caps, its factor, and the pictures.
// BenchmarkCost in package service sets such estimates beside what is measured.
func Training(points int) Job {
	n := int64(points)
	return Job{Bytes: 4<<20 + min(10*n*n, 38<<20) + 512*n}
}
