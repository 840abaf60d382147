package workload

import (
	"encoding/json"
	"errors"

	"kernelscope/locale"
)

// ErrInternal stands in for a failure that is the server's own.
var ErrInternal = locale.Refuse("error.internal")

// Logger is the part of a *slog.Logger that is needed. The worker does without that package.
type Logger interface {
	Error(message string, pairs ...any)
}

// Explain returns what to tell the user about a failed job. A failure that
// their input did not cause is logged, and its details are kept from them.
func Explain(log Logger, err error) *locale.Error {
	if refusal, ok := errors.AsType[*locale.Error](err); ok {
		return refusal
	}
	// JSON has no NaN or infinity, so the encoder is the last guard against them.
	if _, ok := errors.AsType[*json.UnsupportedValueError](err); ok {
		return locale.Refuse("error.result")
	}
	log.Error("job failed", "err", err)
	return ErrInternal
}
