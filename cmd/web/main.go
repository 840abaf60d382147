// Command web serves Kernelscope, or writes it as a static site.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"time"

	lesson "kernelscope/lesson/file"
	"kernelscope/web"
	"kernelscope/web/rooms"
)

const (
	// memoryTarget makes the collector work harder before the process nears 500 MB.
	memoryTarget = 400 << 20
	// heapGrowth, in percent, spares a small heap from being collected every few pictures.
	heapGrowth = 300
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "kernelscope:", err)
		os.Exit(1)
	}
}

func run() error {
	addr := flag.String("addr", "127.0.0.1:8080", "`HOST:PORT` to listen on; 0.0.0.0:8080 lets other devices in")
	lessonFile := flag.String("lesson", "", "YAML `FILE` to use in place of the built-in lessons")
	public := flag.String("public-url", "", "the `URL` at which users reach the server, if that is through a proxy")
	siteFolder := flag.String("site", "", "write a static site into `DIR` and exit")
	metrics := flag.Bool("metrics", false, "serve the process's memory and goroutines as JSON at /metrics")
	showVersion := flag.Bool("version", false, "print the version and exit")
	flag.Parse()
	if *showVersion {
		fmt.Println(describeBuild())
		return nil
	}
	if flag.NArg() > 0 {
		return fmt.Errorf("unexpected argument %q; see -help", flag.Arg(0))
	}
	if os.Getenv("GOMEMLIMIT") == "" && os.Getenv("GOGC") == "" {
		debug.SetMemoryLimit(memoryTarget)
		debug.SetGCPercent(heapGrowth)
	}
	config := web.Config{Log: slog.New(slog.NewTextHandler(os.Stderr, nil)), Metrics: *metrics}
	if *lessonFile != "" {
		var err error
		if config.Lesson, err = lesson.Load(context.Background(), *lessonFile); err != nil {
			return err
		}
	}
	if *public != "" {
		var err error
		if config.PublicURL, err = rooms.ParseRoot(*public); err != nil {
			return fmt.Errorf("-public-url %q: %w", *public, err)
		}
	}
	if *siteFolder != "" {
		if err := web.WriteSite(context.Background(), *siteFolder, config); err != nil {
			return err
		}
		fmt.Printf("The site is in %s. Copy that folder to any web host.\n", *siteFolder)
		return nil
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return fmt.Errorf("%w (choose another address with -addr)", err)
	}
	config.Listener = listener.Addr().(*net.TCPAddr).AddrPort()
	config.NetworkCommand = networkCommand(os.Args[0], flag.CommandLine, config.Listener.Port(), runtime.GOOS)
	app, err := web.New(config)
	if err != nil {
		return err
	}
	defer app.Close()
	fmt.Print(greeting(config))
	go openBrowser("http://"+config.Listener.String(), config.Log)
	return serve(listener, app, config.Log)
}

// greeting says where the server can be opened.
func greeting(config web.Config) string {
	own, others := config.Listener.String(), ""
	if config.Listener.Addr().IsUnspecified() {
		own = fmt.Sprintf("localhost:%d", config.Listener.Port())
		if addresses := rooms.NetworkAddresses(); len(addresses) > 0 {
			others = "http://" + netip.AddrPortFrom(addresses[0], config.Listener.Port()).String()
		}
	}
	if config.PublicURL != nil {
		others = config.PublicURL.String() + "/"
	}
	if others == "" {
		return fmt.Sprintf("Kernelscope is at http://%s\n", own)
	}
	return fmt.Sprintf("Kernelscope is at http://%s\nOther devices open %s\n", own, others)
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
