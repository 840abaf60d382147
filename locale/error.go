package locale

// Error is a refusal of the user's input, which can be told in any language.
type Error struct {
	Key   string
	Pairs []any
}

// Refuse returns the refusal with the given catalogue key and name, value pairs.
func Refuse(key string, pairs ...any) *Error {
	return &Error{Key: key, Pairs: pairs}
}

// In tells the refusal in a language.
func (e *Error) In(l Lang) string { return l.Text(e.Key, e.Pairs...) }

func (e *Error) Error() string { return e.In(English) }
