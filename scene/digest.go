//go:build !js

package scene

import "crypto/sha256"

// Digest returns a text's key. A server shares answers by key, so nobody must be able to forge one.
func Digest(text []byte) Key { return sha256.Sum256(text) }
