// Package kernelscope holds the files of the repository that the program carries.
package kernelscope

import _ "embed" // for the files below

// Licence is the project's own.
//
//go:embed LICENSE
var Licence string

// Notices has the licences of the libraries and fonts.
//
//go:embed THIRD_PARTY_NOTICES.txt
var Notices string

// Teaching is the manual's page for teachers, in Markdown.
//
//go:embed docs/teaching.md
var Teaching string
