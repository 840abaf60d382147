package service_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"slices"
	"testing"

	"kernelscope/engine/geom"
	"kernelscope/engine/kernel"
	"kernelscope/engine/machine"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/frame"
	"kernelscope/service/questions"
	"kernelscope/service/workload"
)

// asked has arguments for the questions that need some.
var asked = map[string]string{
	"holdOut": `{"share":0.2}`, "point": `{"index":7}`, "probe": `{"at":[0.3,0.1],"shade":true}`, "savings": `{"dim":2,"power":2}`,
	"support": `{"only":true}`, "step": `{"iteration":1}`, "instead": `{"iteration":1}`, "line": `{"line":[0,0,1,0]}`,
}

// panelQuestions are those that a panel cannot do without.
var panelQuestions = map[string][]string{
	"probe": {"probe", "point"}, "trick": {"roads"}, "savings": {"savings"}, "gram": {"gram"}, "loss": {"loss"}, "table": {"table", "rows"},
	"support": {"support"}, "solver": {"recording", "step", "instead"}, "tune": {"landscape"}, "roc": {"roc"},
}

// Whatever is listed in machine.Families is held to this under every kernel, and a classifier with three classes too.
func TestEveryMachineKeepsTheContract(t *testing.T) {
	for _, family := range machine.Families {
		chosen := scene.DefaultMachine(family)
		for k, kernelFamily := range kernel.Families {
			data := map[bool]string{true: "sine", false: "circles"}[chosen.Task() == machine.Regress]
			if chosen.Task() == machine.Classify && k%3 == 0 {
				data = "three"
			} else if kernelFamily.Name == "linear" && data == "circles" {
				data = "blobs"
			}
			t.Run(family.Name+" "+kernelFamily.Name, func(t *testing.T) {
				t.Parallel()
				text, _ := json.Marshal(chosen)
				c := contract{client: client{&service.Service{Pool: workload.NewPool(1), Log: slog.Default()}, t, fmt.Sprintf(
					`{"data":{"name":%q,"n":30},"kernel":%s,"machine":%s}`, data, asJSON(scene.DefaultKernel(kernelFamily)), text)}}
				s, err := scene.Parse([]byte(c.scene))
				c.must(err)
				c.kernel, err = s.Kernel.Build()
				c.must(err)
				var p frame.Picture
				refusal := c.ask(service.PictureTopic, `{"upright":true,"together":true,"slack":true,"test":true}`, "", &p)
				if needs := chosen.Build().Traits().Definite && !c.kernel.Definite() && s.Kernel.K == ""; needs || refusal != "" {
					if !needs || refusal != "error.machine.definite" {
						t.Errorf("the refusal is %q", refusal)
					}
					return
				}
				checkWords(c, p)
				checkExpansion(c, s)
				checkPanels(c, s)
				for _, format := range []string{"csv", "libsvm", "python"} {
					c.call("export", map[string]string{"format": format}, "")
				}
				if svg := c.call("figure", map[string]string{"view": "both", "format": "svg"}, `,"view":{"slack":true,"together":true}`); bytes.Contains(svg, []byte("NaN")) {
					t.Error("the figure holds NaN")
				}
			})
		}
	}
}

func checkWords(c contract, p frame.Picture) {
	keys := slices.Concat(p.Words.Verdict, p.Words.Caption, []string{p.Words.Title, p.Words.Plane, p.Words.Missing})
	for _, entry := range p.Words.Legend {
		keys = append(keys, entry.Key)
	}
	for _, axis := range p.Words.Axes {
		keys = append(keys, axis.Key)
	}
	for _, figure := range p.Figures {
		keys = append(keys, "figures."+figure.Name+figure.Scope)
	}
	for _, key := range keys {
		if key != "" && locale.Chinese.Text(key) == key {
			c.t.Errorf("there is no text for %s", key)
		}
	}
}

// checkExpansion holds the API's answer to the definition of f.
func checkExpansion(c contract, s scene.Scene) {
	c.must(json.Unmarshal(c.call("fit", nil, `,"probes":[[0.3,0.1]]`), &c.fit))
	targets := make([]float64, len(c.fit.Points))
	probe := geom.Point{X: 0.3, Y: 0.1}
	for i, row := range c.fit.Points {
		if s.Machine.Task() == machine.Regress {
			targets[i], row[1], probe.Y = row[1], 0, 0
		}
	}
	c.near("f at the probe", c.fit.Decision[0], c.f(probe), 1e-7)
	for i, lifted := range c.fit.Lift.Points {
		c.near("the plane", c.fit.Lift.Normal.Dot(lifted)+c.fit.Lift.Offset, c.f(c.point(i))-targets[i], 1e-7)
	}
	if members := s.Members(); members > 1 && len(c.fit.Machines) != members || (len(c.fit.Slack) > 0) != (c.fit.Report.Objectives != nil) {
		c.t.Errorf("%d machines, and %d slacks", len(c.fit.Machines), len(c.fit.Slack))
	}
}

// checkPanels asks every question. What an offered panel needs is answered, and the rest at worst refused with a cause.
func checkPanels(c contract, s scene.Scene) {
	for name := range questions.Table {
		needed := false
		for panel, needs := range panelQuestions {
			needed = needed || s.Offers(panel) && slices.Contains(needs, name)
		}
		var answer any
		if refusal := c.ask(name, "", asked[name], &answer); refusal == "error.internal" || needed && refusal != "" {
			c.t.Errorf("%s is refused with %s", name, refusal)
		}
	}
}
