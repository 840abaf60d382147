package templates

// Icons are SVG path data on a 20×20 grid.
const (
	closeIcon  = "M5 5l10 10M15 5L5 15"
	pencilIcon = "M4 16l.8-3.4 8.4-8.4a1.8 1.8 0 0 1 2.6 2.6l-8.4 8.4zM11.8 5.6l2.6 2.6"
)

var tools = []struct{ name, icon string }{
	{"add", pencilIcon},
	{"spray", "M4.5 9h6v8h-6zM6 9V6h3v3M12.5 5.5h.1M15 3.5h.1M15 7.5h.1M17.5 2.5h.1M17.5 5.5h.1M17.5 8.5h.1"},
	{"move", "M10 3v14M3 10h14M8 5l2-2 2 2M8 15l2 2 2-2M5 8l-2 2 2 2M15 8l2 2-2 2"},
	{"relabel", "M6 3a3 3 0 1 0 0 6 3 3 0 0 0 0-6M14 11l3.5 6h-7zM12 5h3v3M8 15H5v-3"},
	{"erase", "M8 16l-4.5-4.5 8-8 5.5 5.5-7 7zM7 8l5.5 5.5M10 16h6.5"},
}
