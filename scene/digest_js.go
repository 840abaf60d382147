package scene

import "hash/fnv"

// Digest returns a text's key. A worker has only one user, and Go's SHA-256 would add 70 kB to the download.
func Digest(text []byte) (key Key) {
	hash := fnv.New128a()
	hash.Write(text)
	hash.Sum(key[:0])
	return key
}
