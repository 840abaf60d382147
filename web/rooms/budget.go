package rooms

// Seats reports whether a seat is that of a room, and so its holder a presenter.
func (g *Registry) Seats(seat string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, room := range g.rooms {
		if equal(room.keys.Seat, seat) {
			return true
		}
	}
	return false
}

// Bytes is the size of what all the rooms show. Their members share it.
func (g *Registry) Bytes() (bytes int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, room := range g.rooms {
		room.mu.Lock()
		bytes += room.stage.shown.size()
		if room.stage.settled != room.stage.shown {
			bytes += room.stage.settled.size()
		}
		room.mu.Unlock()
	}
	return bytes
}

func (s *Slide) size() int {
	if s == nil {
		return 0
	}
	return len(s.Data) + len(s.Scene) + len(s.Picture) + len(s.Done)
}
