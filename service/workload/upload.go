package workload

import (
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"kernelscope/locale"
	"kernelscope/scene"
)

const (
	// smallRequest is the size below which a request does not wait to be read.
	smallRequest = 128 << 10
	// A sender is cut off if a piece takes stallLimit, or stallGrace while others
	// wait for its room, or if the whole takes readLimit.
	piece      = 16 << 10
	stallGrace = 2 * time.Second
	stallLimit = 10 * time.Second
	readLimit  = time.Minute
	// decodeFactor is the memory that decoding JSON takes, as a multiple of its text.
	decodeFactor = 8
)

// ErrTooLarge refuses a request of more than scene.MaxRequest bytes.
var ErrTooLarge = locale.Refuse("error.large", "limit", scene.MaxRequest>>20)

// Read takes in a request of some size, which is negative if it is not known, and
// hands it to use. A large one waits for its turn. If it is too large, use gets
// its first part and the refusal.
func (p *Pool) Read(ctx context.Context, r io.Reader, size int64, use func(content []byte, refusal error)) error {
	client := p.Client(ctx)
	c := &claim{queue: uploads, bytes: scene.MaxRequest, client: client, stop: client.cutOff}
	first := int64(smallRequest)
	if size >= 0 {
		c.bytes, first = min(size, c.bytes), min(size, first)
	}
	defer client.Hold(first)()
	var content bytes.Buffer
	var refusal error
	err := p.receive(c, &content, r, smallRequest)
	if err == nil {
		if client.Presents() {
			c.queue = presenting
		}
		defer p.budget.release(c)
		if err := p.budget.acquire(ctx, c); err != nil {
			return err
		}
		if size >= smallRequest {
			content.Grow(int(c.bytes) - smallRequest + bytes.MinRead)
		}
		if err = p.receive(c, &content, r, scene.MaxRequest+1); err == nil {
			refusal = ErrTooLarge
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	use(content.Bytes(), refusal)
	return nil
}

// receive reads until content has a length, and cuts off a sender that stalls.
func (p *Pool) receive(c *claim, content *bytes.Buffer, r io.Reader, length int) (err error) {
	b, deadline := &p.budget, time.Now().Add(readLimit)
	for err == nil && content.Len() < length {
		arrived := false
		unlessArrived := func(wait time.Duration, act func()) *time.Timer {
			return time.AfterFunc(wait, func() {
				b.change(func() {
					if !arrived {
						act()
					}
				})
			})
		}
		grace := unlessArrived(stallGrace, func() { c.overdue = true })
		limit := unlessArrived(min(stallLimit, time.Until(deadline)), c.client.cutOff)
		_, err = io.CopyN(content, r, int64(min(piece, length-content.Len())))
		if early, inTime := grace.Stop(), limit.Stop(); !early || !inTime {
			b.change(func() { arrived, c.overdue = true, false })
		}
	}
	return err
}

// Decode calls a function that decodes a request of some size: at once if that is small, or else as a job.
func (p *Pool) Decode(ctx context.Context, size int, decode func() error) error {
	if size <= smallRequest {
		return decode()
	}
	return p.Run(ctx, Job{Bytes: decodeFactor * int64(size)}, func(context.Context) error { return decode() })
}
