// Package imports serves the importer. It is apart from package service because
// its readers of workbooks and encodings are large.
package imports

import (
	"cmp"
	"context"
	"errors"

	"kernelscope/datasets/importer"
	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
)

// Calls holds this package's calls by name.
var Calls = service.Calls{"import": importFile, "preview": previewFile}

// imported is the answer to an import.
type imported struct {
	Columns []string  `json:"columns"`
	Classes [2]string `json:"classes"`
	// Rest says that the negative side is all the other classes.
	Rest    bool `json:"rest"`
	Skipped int  `json:"skipped"`
	// OtherClasses counts the rows of classes that were not chosen.
	OtherClasses int         `json:"otherClasses"`
	Scene        scene.Scene `json:"scene"`
}

// previewed is all that the import dialog shows of a file under some choices.
// It has either a Result or a Problem.
type previewed struct {
	Table     *importer.Preview `json:"table,omitempty"`
	Result    *imported         `json:"result,omitempty"`
	Problem   string            `json:"problem,omitempty"`
	Code      string            `json:"code,omitempty"`
	Encodings []string          `json:"encodings"`
}

// besideControl rewords the refusals whose remedy the dialog has a control for.
var besideControl = map[string]string{
	importer.KeyEncoding: "import.choose.encoding",
	importer.KeyDecimal:  "import.choose.decimal",
	importer.KeyClasses:  "import.choose.classes",
}

// upload is a file and what its sender chose to take from it.
type upload struct {
	name    string
	content []byte
	choice  importer.Choice
	lang    locale.Lang
}

func importFile(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	return withUpload(ctx, s, c, func(ctx context.Context, u upload) (any, error) {
		table, err := importer.Read(ctx, u.name, u.content, u.choice)
		if err != nil {
			return nil, err
		}
		return u.take(table)
	})
}

// previewFile serves the import dialog. A refusal of the file is part of the
// answer, since the dialog shows it beside the choices that may mend it.
func previewFile(ctx context.Context, s *service.Service, c service.Call) (service.Reply, error) {
	return withUpload(ctx, s, c, func(ctx context.Context, u upload) (any, error) {
		answer := previewed{Encodings: importer.Encodings}
		table, err := importer.Read(ctx, u.name, u.content, u.choice)
		if refusal, ok := errors.AsType[*locale.Error](err); ok && refusal.Key == importer.KeyHeader {
			// The dialog shows the doubtful row as a point, under the switch that makes it a header.
			u.choice.Header = "no"
			table, err = importer.Read(ctx, u.name, u.content, u.choice)
		}
		if err == nil {
			shown := table.Preview(u.choice)
			if positive := suggestPositive(shown, u.choice); positive != "" {
				u.choice.Positive = positive
				shown = table.Preview(u.choice)
			}
			answer.Table = &shown
			answer.Result, err = u.take(table)
		}
		refusal, refused := errors.AsType[*locale.Error](err)
		if !refused {
			return answer, err
		}
		answer.Problem, answer.Code = refusal.In(u.lang), refusal.Key
		if key, ok := besideControl[refusal.Key]; ok {
			answer.Problem = u.lang.Text(key, refusal.Pairs...)
		}
		return answer, nil
	})
}

// suggestPositive returns the class that the dialog starts with as positive, or
// "" to leave the choice as it is.
func suggestPositive(shown importer.Preview, choice importer.Choice) string {
	switch {
	case choice.Positive != "":
	case shown.ClassCount == 2 && choice.Negative == "":
		return importer.NaturalPositive(shown.Classes[0].Name, shown.Classes[1].Name)
	case shown.ClassCount > 2 && shown.ClassCount == len(shown.Classes):
		return shown.Classes[0].Name
	}
	return ""
}

// withUpload builds a reply from a file, as one job of the pool.
func withUpload(ctx context.Context, s *service.Service, c service.Call, build func(context.Context, upload) (any, error)) (service.Reply, error) {
	p := c.Params
	u := upload{p["name"], c.Body, importer.Choice{
		X: p["x"], Y: p["y"], Label: p["label"], Positive: p["positive"], Negative: p["negative"],
		Encoding: p["encoding"], Sheet: p["sheet"], Decimal: p["decimal"], Header: p["header"],
	}, c.Lang}
	return s.Run(ctx, workload.Job{Kind: workload.File, Bytes: importer.Cost(c.Body)}, func(ctx context.Context) (service.Reply, error) {
		value, err := build(ctx, u)
		if err != nil {
			return service.Reply{}, err
		}
		return service.JSON(value)
	})
}

// take makes a scene of the chosen columns and classes.
func (u upload) take(table *importer.Table) (*imported, error) {
	chosen, err := table.Select(u.choice)
	if err != nil {
		return nil, err
	}
	negative, positive := chosen.Classes[0], chosen.Classes[1]
	if chosen.Rest {
		negative = u.lang.Text("import.not", "name", positive)
	}
	negative, positive = cmp.Or(chosen.Legend[0], negative), cmp.Or(chosen.Legend[1], positive)
	names := scene.Names{X: fitName(chosen.XName), Y: fitName(chosen.YName), Negative: fitName(negative), Positive: fitName(positive)}
	rbf, err := scene.FindFamily("rbf")
	if err != nil {
		return nil, err
	}
	// On two standardised columns, these are the defaults of scikit-learn's SVC.
	start := scene.Scene{Data: scene.Own(chosen.Sample, names), Kernel: scene.DefaultKernel(rbf).With("sigma", 1), C: 1, Standardize: true}
	return &imported{table.Columns(), chosen.Classes, chosen.Rest, chosen.Skipped, chosen.OtherClasses, start}, nil
}

// fitName shortens a name to what a scene accepts. The end stays, since that is
// where units are, and where long names tend to differ.
func fitName(name string) string {
	const tail = 40
	letters := []rune(name)
	if len(letters) <= scene.MaxNameLength {
		return name
	}
	return string(letters[:scene.MaxNameLength-tail-1]) + "…" + string(letters[len(letters)-tail:])
}
