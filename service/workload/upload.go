package workload

import (
	"bytes"
	"context"
	"errors"
	"io"

	"kernelscope/locale"
	"kernelscope/scene"
)

// smallRequest is the size below which a request needs no place among the uploads.
const smallRequest = 128 << 10

// ErrTooLarge refuses a request of more than scene.MaxRequest bytes.
var ErrTooLarge = locale.Refuse("error.large", "limit", scene.MaxRequest>>20)

// Read takes in a request and hands it to use. Only a few large ones are held
// at a time. If it is refused, use gets its first part and the refusal.
func (p *Pool) Read(ctx context.Context, r io.Reader, use func(content []byte, refusal error)) error {
	var content bytes.Buffer
	var refusal error
	_, err := io.CopyN(&content, r, smallRequest)
	if err == nil {
		if refusal = p.admit(ctx, p.uploads, 1); refusal == nil {
			defer p.uploads.Release(1)
			if _, err = io.CopyN(&content, r, scene.MaxRequest+1-smallRequest); err == nil {
				refusal = ErrTooLarge
			}
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	use(content.Bytes(), refusal)
	return nil
}
