package trained

import (
	"cmp"
	"strings"

	"kernelscope/locale"
	"kernelscope/look"
	"kernelscope/scene"
)

// MachineDetails is what tells a scene's machine from the rest of its family.
func MachineDetails(s scene.Scene, l locale.Lang) (details []string) {
	m := s.Machine
	add := func(applies bool, text string) {
		if applies {
			details = append(details, text)
		}
	}
	add(m.Penalised(), "C = "+look.Number(s.C))
	add(m.Hard, l.Text("machine.hard.brief"))
	for _, p := range m.Family().Params {
		add(true, cmp.Or(p.Symbol, strings.ToLower(p.Label.In(l)))+" = "+look.Number(m.Params[p.Name]))
	}
	var weights []string
	for _, weight := range m.Weights {
		weights = append(weights, look.Number(weight))
	}
	add(m.Balanced && !m.Hard, l.Text("machine.balanced.brief"))
	add(weights != nil && !m.Hard, l.Text("machine.weights.brief", "list", strings.Join(weights, " : ")))
	add(s.Members() > 1, l.Text(map[bool]string{true: "machine.ovr.brief", false: "machine.ovo.brief"}[m.OneVsRest]))
	add(m.Threshold != 0, l.Text("machine.threshold.brief", "value", look.Number(m.Threshold)))
	return details
}
