package workload

import (
	"context"
	"sync"
)

// mostHeld bounds the Holds of all clients together.
const mostHeld = 128 << 20

// Client is one connection's standing in the budget. Work whose context names
// none is a client by itself, and is never cut off.
type Client struct {
	budget         *budget
	name           string
	cut            func()
	held           int64
	presents, left bool
}

type (
	clientKey struct{}
	noticeKey struct{}
)

// Enter returns a client, which must Leave. Those with the same name, unless it
// is empty, have one share between them. Cut breaks off the connection, and must
// neither block nor call the pool.
func (p *Pool) Enter(name string, cut func()) *Client {
	return &Client{budget: &p.budget, name: name, cut: cut}
}

// In returns a context whose work is the client's.
func (c *Client) In(ctx context.Context) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

// Client returns whose work a context is for.
func (p *Pool) Client(ctx context.Context) *Client {
	if c, ok := ctx.Value(clientKey{}).(*Client); ok {
		return c
	}
	return &Client{budget: &p.budget, left: true}
}

// WithNotice returns a context whose work tells when it has to wait for its turn, and when that is over.
func WithNotice(ctx context.Context, tell func(waiting bool)) context.Context {
	return context.WithValue(ctx, noticeKey{}, tell)
}

// Present gives the client's later work the presenters' reserve, or takes it away.
func (c *Client) Present(presents bool) { c.budget.change(func() { c.presents = presents }) }

// Presents reports whether it has that reserve.
func (c *Client) Presents() bool {
	c.budget.mu.Lock()
	defer c.budget.mu.Unlock()
	return c.presents
}

// Hold counts bytes that exist already and cannot be dropped: a request that
// waits, or a reply that is unread. They leave less room for work, and past
// mostHeld the client that holds the most is cut off.
func (c *Client) Hold(bytes int64) (release func()) {
	c.add(bytes)
	return sync.OnceFunc(func() { c.add(-bytes) })
}

func (c *Client) add(bytes int64) {
	b := c.budget
	b.change(func() {
		if c.left {
			return
		}
		c.held += bytes
		b.held += bytes
		b.holders[c] = struct{}{}
		for b.held > mostHeld {
			most := c
			for other := range b.holders {
				if other.held > most.held {
					most = other
				}
			}
			most.cutOff()
		}
	})
}

// Leave ends the client's Holds. After it, cut is not called.
func (c *Client) Leave() { c.budget.change(c.forget) }

// cutOff and forget are called with the budget locked.
func (c *Client) cutOff() {
	if !c.left {
		c.forget()
		c.cut()
	}
}

func (c *Client) forget() {
	c.budget.held -= c.held
	c.held, c.left = 0, true
	delete(c.budget.holders, c)
}
