//go:build !dist

package kernelscope

import "embed"

// Sources is the code that runs in a browser. With it, a program builds the
// engine of its own version, wherever it is run from.
//
//go:embed go.mod go.sum cmd/worker datasets engine export lesson locale look scene service trained
var Sources embed.FS
