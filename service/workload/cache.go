package workload

import "container/list"

// Caches have what work leaves of the budget, within these bounds. With none at
// all, a busy server would make itself busier by computing everything twice.
const leastCached, mostCached = 16 << 20, 96 << 20

// caches lists the Caches that hold something, the least recently used first.
type caches struct {
	list.List
	bytes int64
}

// Cache accounts for something that can be computed again.
type Cache struct {
	budget *budget
	drop   func()
	bytes  int64
	place  *list.Element
	closed bool
}

// Cache returns an empty account. Drop is called whenever its bytes are needed,
// and must not call the pool.
func (p *Pool) Cache(drop func()) *Cache { return &Cache{budget: &p.budget, drop: drop} }

// Use marks the cache as just used, and as having grown by so many bytes.
func (c *Cache) Use(grown int64) {
	all := &c.budget.caches
	c.budget.change(func() {
		if bytes := all.remove(c) + grown; bytes > 0 && !c.closed {
			c.bytes, c.place, all.bytes = bytes, all.PushBack(c), all.bytes+bytes
		}
	})
}

// Close ends the account, once its owner has let go of the contents.
func (c *Cache) Close() {
	c.budget.change(func() {
		c.closed = true
		c.budget.caches.remove(c)
	})
}

func (all *caches) remove(c *Cache) (bytes int64) {
	if c.place != nil {
		all.Remove(c.place)
	}
	bytes, c.bytes, c.place = c.bytes, 0, nil
	all.bytes -= bytes
	return bytes
}

func (all *caches) trim(room int64) {
	for all.bytes > min(max(room, leastCached), mostCached) {
		stalest := all.Front().Value.(*Cache)
		all.remove(stalest)
		stalest.drop()
	}
}
