package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// server is the program that users run, on loopback in a process of its own.
type server struct {
	// Address is its host and port.
	Address string
	process *exec.Cmd
	folder  string
}

// startServer builds the source in a folder, and returns it listening. The caller must Stop it.
func startServer(ctx context.Context, source string) (*server, error) {
	folder, err := os.MkdirTemp("", "kernelscope-bench")
	if err != nil {
		return nil, err
	}
	s := &server{folder: folder}
	if err := s.start(ctx, source); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (s *server) start(ctx context.Context, source string) error {
	program := filepath.Join(s.folder, "kernelscope.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-C", source, "-o", program, "kernelscope/cmd/web").CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, output)
	}
	process := exec.CommandContext(ctx, program, "-addr", "127.0.0.1:0", "-metrics")
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return err
	}
	s.process = process
	greeting, err := bufio.NewReader(output).ReadString('\n')
	if _, s.Address, _ = strings.Cut(strings.TrimSpace(greeting), "http://"); s.Address == "" {
		return errors.Join(errors.New("the server gave no address"), err)
	}
	return nil
}

// Stop ends the server and removes its files.
func (s *server) Stop() {
	// Nothing more can be done about a failure to tidy up.
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.folder)
}

// after returns the nth number after a marker in one of the process's files in
// /proc. Only Linux has those, so elsewhere the measures below are 0.
func (s *server) after(file, marker string, n int) uint64 {
	content, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.process.Process.Pid, file))
	_, rest, _ := strings.Cut(string(content), marker)
	fields := strings.Fields(rest)
	if n >= len(fields) {
		return 0
	}
	number, _ := strconv.ParseUint(fields[n], 10, 64)
	return number
}

// Memory is how many bytes the server has resident.
func (s *server) Memory() uint64 { return 1024 * s.after("status", "VmRSS:", 0) }

// PeakMemory is the most bytes that it has had resident.
func (s *server) PeakMemory() uint64 { return 1024 * s.after("status", "VmHWM:", 0) }

// ProcessorTime is how long it has computed for, on all cores.
func (s *server) ProcessorTime() time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	return time.Duration(s.after("stat", ")", user)+s.after("stat", ")", system)) * tick
}

// call makes a request on a connection of its own, which leaves no goroutine behind in the server.
func (s *server) call(method, path string, reply any) error {
	request, err := http.NewRequest(method, "http://"+s.Address+path, nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	return errors.Join(json.NewDecoder(response.Body).Decode(reply), response.Body.Close())
}
