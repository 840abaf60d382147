// Command prebuild writes the modules where a build with the tag dist embeds them.
package main

import (
	"log"
	"log/slog"

	"kernelscope/web/wasm"
)

func main() {
	for _, name := range wasm.Names {
		module, err := wasm.Load(name, slog.Default())
		if err == nil {
			err = module.Save("web/wasm/built", name)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
