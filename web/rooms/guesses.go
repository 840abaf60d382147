package rooms

import (
	"context"
	"maps"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// An address may mistype freeMisses codes, and one more every forgiveEvery.
	freeMisses   = 20
	forgiveEvery = 5 * time.Second
	guessDelay   = time.Second
	maxGuessers  = 10000
)

// guesses slows the addresses that try many wrong codes. Right codes wait as
// long as wrong ones, or silence would give the answer away. Each waits by
// itself and nobody is refused, so a guesser cannot lock out a hall that shares
// the address.
type guesses struct {
	mu   sync.Mutex
	from map[string]*guesser
}

type guesser struct {
	misses *rate.Limiter
	// last is the latest wrong code. Trying it again tells the client nothing new.
	last string
}

func (g *guesses) wait(ctx context.Context, address string) error {
	g.mu.Lock()
	known := g.from[address]
	slowed := known == nil && len(g.from) >= maxGuessers || known != nil && known.misses.Tokens() < 1
	g.mu.Unlock()
	if !slowed {
		return nil
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(guessDelay):
		return nil
	}
}

func (g *guesses) miss(address, code string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.from == nil {
		g.from = map[string]*guesser{}
	}
	if g.from[address] == nil && len(g.from) < maxGuessers {
		g.from[address] = &guesser{misses: rate.NewLimiter(rate.Every(forgiveEvery), freeMisses)}
	}
	if known := g.from[address]; known != nil && known.last != code {
		known.last = strings.Clone(code[:min(len(code), codeLength)])
		known.misses.Allow()
	}
}

// sweep drops the addresses whose misses are all forgiven.
func (g *guesses) sweep() {
	g.mu.Lock()
	defer g.mu.Unlock()
	maps.DeleteFunc(g.from, func(_ string, known *guesser) bool { return known.misses.Tokens() >= freeMisses })
}
