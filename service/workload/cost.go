package workload

import "kernelscope/scene"

// Training is the cost of training and drawing a model of so many points: the
// kernel's rows, which the solver caps, its factor, and the pictures.
// BenchmarkCost in package service sets such estimates beside what is measured.
func Training(points int) Job {
	n := int64(points)
	return Job{Bytes: 4<<20 + min(10*n*n, 38<<20) + 512*n}
}

// Fitting is Training for a whole scene, with its test points and each member's expansion and grid.
func Fitting(s scene.Scene) Job {
	job := Training(s.Data.Size())
	job.Bytes += int64(s.Members()-1)*(256<<10+96*int64(s.Data.Size())) + int64(s.Members()+16)*8*int64(len(s.Data.HeldOut))
	return job
}
