// Package imports serves the importer. It is apart from package service because
// its readers of workbooks and encodings are large.
package imports

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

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
	Columns []string `json:"columns"`
	Classes []string `json:"classes"`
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
			if suggest(shown, &u.choice) {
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

// suggest completes a choice with what the dialog starts on, and reports whether that changed it.
func suggest(shown importer.Preview, choice *importer.Choice) bool {
	many := shown.ClassCount > scene.MaxClasses
	measured := slices.ContainsFunc(shown.Columns, func(c importer.Column) bool { return c.Name == shown.Label && c.Numeric })
	switch {
	case choice.Positive+choice.Negative != "" || choice.Known != nil:
	case shown.ClassCount == 2:
		choice.Positive = importer.NaturalPositive(shown.Classes[0].Name, shown.Classes[1].Name)
		return true
	case many && measured && choice.Label == "" && shown.ClassCount > min(len(shown.Classes), shown.RowCount/2):
		choice.Labelled = "no"
		return true
	case many && shown.ClassCount == len(shown.Classes):
		choice.Positive = shown.Classes[0].Name
		return true
	}
	return false
}

// withUpload builds a reply from a file, as one job of the pool.
func withUpload(ctx context.Context, s *service.Service, c service.Call, build func(context.Context, upload) (any, error)) (service.Reply, error) {
	p := c.Params
	u := upload{p["name"], c.Body, importer.Choice{
		X: p["x"], Y: p["y"], Label: p["label"], Labelled: p["labelled"], Positive: p["positive"], Negative: p["negative"],
		Encoding: p["encoding"], Sheet: p["sheet"], Decimal: p["decimal"], Header: p["header"],
	}, c.Lang}
	if known := &u.choice.Known; p["known"] != "" {
		if json.Unmarshal([]byte(p["known"]), known) != nil || len(*known) == 1 || len(*known) == 0 && p["labelled"] != "no" || len(*known) > scene.MaxClasses {
			return service.Reply{}, locale.Refuse("error.import.known", "limit", scene.MaxClasses)
		}
	}
	return s.Run(ctx, workload.Job{Kind: workload.File, Bytes: importer.Cost(c.Body)}, func(ctx context.Context) (service.Reply, error) {
		value, err := build(ctx, u)
		if err != nil {
			return service.Reply{}, err
		}
		return service.JSON(value)
	})
}
