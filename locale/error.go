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

// Number returns the number that a refusal, or its cause, gives a name. It is 0 if there is none.
func Number[N int | float64](e *Error, name string) (number N) {
	for i := 0; i+1 < len(e.Pairs) && number == 0; i += 2 {
		if cause, ok := e.Pairs[i+1].(*Error); ok {
			number = Number[N](cause, name)
		} else if e.Pairs[i] == name {
			number, _ = e.Pairs[i+1].(N)
		}
	}
	return number
}
