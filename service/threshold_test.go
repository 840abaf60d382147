package service

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"

	"kernelscope/locale"
	"kernelscope/service/workload"
)

// lastOf shows a session some scenes in turn. It returns the last message, and how many distinct models were trained.
func lastOf(t *testing.T, view string, scenes ...string) (last Message, models int) {
	t.Helper()
	s := &Service{Pool: workload.NewPool(1), Log: slog.Default()}
	session := s.Open(locale.English, func(m Message) { last = m })
	defer session.Close()
	seen := map[*float64]bool{}
	for _, text := range scenes {
		session.Begin(t.Context(), Request{Scene: []byte(text), View: []byte(view)}, nil)
		session.Wait()
		if fit, err := session.subject.Fit(t.Context(), nil); err == nil {
			seen[&fit.Model.Coef[0]] = true
		}
	}
	return last, len(seen)
}

func TestAThresholdAloneTrainsNothingAndDrawsTheSame(t *testing.T) {
	for _, machine := range []string{`"name":"svm"`, `"weights":"balanced"`, `"name":"nu-svm"`, `"name":"logistic"`, `"name":"perceptron"`} {
		for _, kernel := range []string{`"name":"rbf"`, `"name":"map"`, `"name":"formula"`} {
			at := func(threshold float64) string {
				return fmt.Sprintf(`{"data":{"name":"moons","n":60,"noise":0.2},"kernel":{%s},"machine":{%s,"threshold":%v},"standardize":true}`, kernel, machine, threshold)
			}
			view := fmt.Sprintf(`{"test":true,"slack":true,"beside":{"settings":{"kernel":{%s},"machine":{"name":"logistic"},"standardize":true}}}`, kernel)
			moved, models := lastOf(t, view, at(0), at(-2), at(0.1), at(0.6))
			fresh, _ := lastOf(t, view, at(0.6))
			if models != 1 || fresh.Frame == nil || !bytes.Equal(moved.Frame, fresh.Frame) {
				t.Errorf("%s under %s trained %d models, or drew another picture: %s", machine, kernel, models, fresh.Text)
			}
		}
	}
}

func TestAThresholdWithAnyOtherChangeInheritsNothing(t *testing.T) {
	if _, models := lastOf(t, "", `{}`, `{"machine":{"threshold":1},"C":3}`, `{"machine":{"threshold":2},"C":3,"data":{"seed":2}}`); models != 3 {
		t.Errorf("%d models were trained", models)
	}
	if last, _ := lastOf(t, "", `{"data":{"name":"three"}}`, `{"data":{"name":"three"},"machine":{"threshold":1}}`); !bytes.Contains(last.Text, []byte("error.machine.threshold")) {
		t.Errorf("three classes took a threshold: %s", last.Text)
	}
}
