package web

import (
	"context"
	"net/http"

	"kernelscope/datasets/importer"
	"kernelscope/scene"
)

// withTable reads an uploaded file and builds a reply from it, as one job of the pool.
func (s *Server) withTable(r *http.Request, file []byte, build func(*importer.Table, importer.Choice) (any, error)) (answer reply, err error) {
	query := r.URL.Query()
	choice := importer.Choice{
		X: query.Get("x"), Y: query.Get("y"), Label: query.Get("label"),
		Positive: query.Get("positive"), Negative: query.Get("negative"),
		Encoding: query.Get("encoding"), Sheet: query.Get("sheet"), Decimal: query.Get("decimal"),
	}
	const bytesPerRow = 16
	err = s.pool.Run(r.Context(), len(file)/bytesPerRow, func(context.Context) error {
		table, err := importer.Read(query.Get("name"), file, choice)
		if err != nil {
			return err
		}
		value, err := build(table, choice)
		if err == nil {
			answer, err = jsonReply(value)
		}
		return err
	})
	return answer, err
}

// importFile answers POST /api/import.
func (s *Server) importFile(r *http.Request, file []byte) (reply, error) {
	return s.withTable(r, file, func(table *importer.Table, choice importer.Choice) (any, error) {
		chosen, err := table.Select(choice)
		if err != nil {
			return nil, err
		}
		imported := scene.Default()
		imported.Data = scene.Own(chosen.Sample, scene.Names{X: chosen.XName, Y: chosen.YName, Negative: chosen.Classes[0], Positive: chosen.Classes[1]})
		imported.Standardize = true
		return map[string]any{"columns": table.Columns(), "classes": chosen.Classes, "skipped": chosen.Skipped, "scene": imported}, nil
	})
}

// previewFile answers POST /api/preview, which the import dialog is built from.
func (s *Server) previewFile(r *http.Request, file []byte) (reply, error) {
	return s.withTable(r, file, func(table *importer.Table, choice importer.Choice) (any, error) {
		return table.Preview(choice), nil
	})
}
