// Package lesson holds the built-in lesson, and judges a student's attempts at
// challenges. Package file reads lessons, so that the service needs no YAML.
package lesson

import _ "embed" // for the built-in lesson

// MaxChoices is the most that a prediction, and so a class's poll, may have.
const MaxChoices = 100

// Source is the file of the lesson that ships with Kernelscope.
//
//go:embed lesson.yaml
var Source []byte
