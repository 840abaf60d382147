package questions

import (
	"time"

	"kernelscope/service/frame"
)

// progressGap is the least time between two reports of progress.
const progressGap = 50 * time.Millisecond

// paced returns a function that sends progress, unless the last was sent or
// the work began too lately. It is for one goroutine at a time.
func paced(in *Inquiry, build func(*frame.Builder) any) func() {
	last := time.Now()
	return func() {
		if time.Since(last) >= progressGap {
			in.Progress(build)
			last = time.Now()
		}
	}
}
