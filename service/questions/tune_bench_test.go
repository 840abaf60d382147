package questions

import (
	"fmt"
	"testing"
)

// BenchmarkLandscape fills the largest landscape of each kind of machine. Run it with -benchtime 1x.
func BenchmarkLandscape(b *testing.B) {
	for _, c := range []struct{ name, data, machine string }{
		{"svm", "moons", `"name":"svm"`},
		{"hard", "moons", `"hard":true`},
		{"nu-svm", "moons", `"name":"nu-svm"`},
		{"logistic", "moons", `"name":"logistic"`},
		{"perceptron", "moons", `"name":"perceptron"`},
		{"svm-ovo", "five", `"name":"svm"`},
		{"logistic-ovr", "five", `"name":"logistic","strategy":"ovr"`},
		{"svr", "sine", `"name":"svr"`},
		{"ridge", "sine", `"name":"ridge"`},
	} {
		b.Run(c.name, func(b *testing.B) {
			text := fmt.Sprintf(`{"data":{"name":%q,"n":20000,"noise":0.2},"kernel":{"name":"rbf"},"machine":{%s}}`, c.data, c.machine)
			for b.Loop() {
				tuneAnswer[*landscapeAnswer](b, Table["landscape"], tuneInquiry(b, text, ""))
			}
		})
	}
}
