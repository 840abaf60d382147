// Package child builds the server and runs it on loopback, in a process of its
// own, for the benchmarks to drive.
package child

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// Server is the program that users run.
type Server struct {
	// Address is its host and port.
	Address string
	process *exec.Cmd
	folder  string
}

// Start returns a server that is listening. The caller must Stop it.
func Start(ctx context.Context) (*Server, error) {
	folder, err := os.MkdirTemp("", "kernelscope-bench")
	if err != nil {
		return nil, err
	}
	s := &Server{folder: folder}
	if err := s.start(ctx); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (s *Server) start(ctx context.Context) error {
	program := filepath.Join(s.folder, "kernelscope.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", program, "kernelscope/cmd/web").CombinedOutput(); err != nil {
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
func (s *Server) Stop() {
	// Nothing more can be done about a failure to tidy up.
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.folder)
}

// after returns the nth number after a marker in one of the process's files in
// /proc. Only Linux has those, so elsewhere the measures below are 0.
func (s *Server) after(file, marker string, n int) uint64 {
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
func (s *Server) Memory() uint64 { return 1024 * s.after("status", "VmRSS:", 0) }

// PeakMemory is the most bytes that it has had resident.
func (s *Server) PeakMemory() uint64 { return 1024 * s.after("status", "VmHWM:", 0) }

// ProcessorTime is how long it has computed for, on all cores.
func (s *Server) ProcessorTime() time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	return time.Duration(s.after("stat", ")", user)+s.after("stat", ")", system)) * tick
}
