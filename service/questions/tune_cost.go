package questions

import (
	"math"

	"kernelscope/scene"
	"kernelscope/service/workload"
)

// surveyed is how many points each of a survey's many models is trained on, given the most for two classes.
// Work grows with their square, and against the rest each class's machine takes them all.
func surveyed(s scene.Scene, most int) int {
	if s.Machine.OneVsRest {
		return int(float64(most) / math.Sqrt(float64(s.Members())))
	}
	return most
}

// surveyCost is what each core of a survey holds: one model of the sample, with all its members.
func surveyCost(s scene.Scene, most int) workload.Job {
	used := surveyed(s, most)
	s.Data.N, s.Data.Points = min(s.Data.N, used), s.Data.Points[:min(len(s.Data.Points), used)]
	job := workload.FittingInTurn(s)
	job.Kind = workload.Survey
	if s.Machine.Build().Traits().Dense {
		job.Bytes += 6 << 20 // the kernel matrix's factor, and the preconditioner
	}
	return job
}
