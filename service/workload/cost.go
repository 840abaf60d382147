package workload

import (
	"kernelscope/engine/solver"
	"kernelscope/scene"
)

// Training is the cost of training and drawing a model of so many points: the
// kernel's rows, which the solver caps, its factor, and the pictures.
// BenchmarkCost in package service sets such estimates beside what is measured.
func Training(points int) Job {
	n := int64(points)
	return Job{Bytes: 4<<20 + min(10*n*n, 38<<20) + 512*n}
}

// Fitting is the cost of a scene, whose members may train abreast. They share the kernel's
// rows, or each see fewer points, so a further one takes less than the first.
func Fitting(s scene.Scene) Job {
	job, n := FittingInTurn(s), s.Data.Size()
	if solver.KeepsEveryRow(n) {
		job.Bytes += int64(min(s.Members(), scene.Abreast)-1) * 4 * int64(n*n)
	}
	return job
}

// FittingInTurn is Training for a whole scene, with its test points and each member's expansion and grid.
func FittingInTurn(s scene.Scene) Job {
	job := Training(s.Data.Size())
	job.Bytes += int64(s.Members()-1)*(256<<10+96*int64(s.Data.Size())) + int64(s.Members()+16)*8*int64(len(s.Data.HeldOut))
	return job
}
