// Package lesson holds the built-in lessons, and judges a student's attempts at
// challenges. Package file reads lessons, so that the service needs no YAML.
package lesson

import "embed"

// MaxChoices is the most that a prediction, and so a class's poll, may have.
const MaxChoices = 100

// Files holds the lessons that ship with Kernelscope.
//
//go:embed *.yaml
var Files embed.FS

// Order lists them as they are taught. No two of their cards share an id, so a card alone names a place.
var Order = []string{"lesson.yaml", "margins.yaml", "machines.yaml"}
