package service_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"kernelscope/locale"
	"kernelscope/service"
)

// BenchmarkSurveyCost is BenchmarkCost for the landscapes and cards of dense machines and of ten classes.
func BenchmarkSurveyCost(b *testing.B) {
	var rows []string
	for i := range 5000 {
		rows = append(rows, fmt.Sprintf("[%v,%v,%d]", float64(i%10)/10+float64(i%97)/400, float64(i%89)/89, i%10))
	}
	ten := `{"classes":["a","b","c","d","e","f","g","h","i","j"],"points":[` + strings.Join(rows, ",") + `]}`
	for _, c := range []struct{ name, data, machine string }{
		{"logistic", `{"name":"spirals","n":20000}`, `{"name":"logistic"}`},
		{"perceptron", `{"name":"spirals","n":20000,"noise":0.5}`, `{"name":"perceptron"}`},
		{"ridge", `{"name":"sine","n":20000}`, `{"name":"ridge"}`},
		{"ten-ovo", ten, `{"name":"logistic"}`},
		{"ten-ovr", ten, `{"name":"logistic","strategy":"ovr"}`},
	} {
		text := fmt.Sprintf(`{"data":%s,"kernel":{"name":"laplacian"},"machine":%s}`, c.data, c.machine)
		card := fmt.Sprintf(`{"kernel":{"name":"laplacian"},"machine":%s}`, c.machine)
		for ask, args := range map[string]string{"landscape": "", "kernels": `{"settings":[` + card + `]}`} {
			measureCost(b, c.name+"/"+ask, func(ctx context.Context, s *service.Service) {
				session := s.Open(locale.English, func(service.Message) {})
				defer session.Close()
				session.Begin(ctx, service.Request{Ask: ask, Scene: []byte(text), Args: []byte(args)}, nil)
				session.Wait()
			})
		}
	}
}
