// Command web serves Kernelscope.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"kernelscope/web"
	"kernelscope/web/lesson"
)

// memoryTarget makes the collector work harder before the process nears 500 MB.
const memoryTarget = 400 << 20

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "kernelscope:", err)
		os.Exit(1)
	}
}

func run() error {
	addr := flag.String("addr", "127.0.0.1:8080", "`HOST:PORT` to listen on")
	lessonFile := flag.String("lesson", "", "YAML `FILE` to use in place of the built-in lesson")
	flag.Parse()
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; see -help", flag.Arg(0))
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryTarget)
	}
	config := web.Config{Log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	if *lessonFile != "" {
		var err error
		if config.Lesson, err = lesson.Load(context.Background(), *lessonFile); err != nil {
			return err
		}
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	app, err := web.New(config)
	if err != nil {
		return err
	}
	defer app.Close()
	fmt.Printf("Kernelscope is at http://%s\n", browsable(listener.Addr().(*net.TCPAddr)))
	return serve(listener, app, config.Log)
}

// browsable turns a wildcard address into one that a browser can open.
func browsable(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("localhost:%d", addr.Port)
	}
	return addr.String()
}

// serve runs until a signal, then lets requests finish for a moment and cancels the rest.
func serve(listener net.Listener, handler http.Handler, log *slog.Logger) error {
	server := &http.Server{
		Handler:           handler,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       60 * time.Second,
		WriteTimeout:      120 * time.Second,
		IdleTimeout:       120 * time.Second,
	}
	interrupted, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-interrupted.Done():
	}
	stop()
	log.Info("shutting down")
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if err := server.Shutdown(grace); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
