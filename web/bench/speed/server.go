package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
)

// server is the program that users run, as a child process on loopback.
type server struct {
	process *exec.Cmd
	address string
}

func buildServer(ctx context.Context, folder string) (binary string, err error) {
	binary = filepath.Join(folder, "kernelscope.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", binary, "kernelscope/cmd/web").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the server: %w\n%s", err, output)
	}
	return binary, nil
}

var announced = regexp.MustCompile(`127\.0\.0\.1:\d+`)

func startServer(ctx context.Context, binary string) (*server, error) {
	s := &server{process: exec.CommandContext(ctx, binary, "-addr", "127.0.0.1:0")}
	output, err := s.process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := s.process.Start(); err != nil {
		return nil, err
	}
	line, _ := bufio.NewReader(output).ReadString('\n') // A failure leaves no address.
	if s.address = announced.FindString(line); s.address == "" {
		s.stop()
		return nil, fmt.Errorf("the server gave no address: %q", line)
	}
	return s, nil
}

func (s *server) stop() {
	// Both fail only in the ways that being killed implies.
	_ = s.process.Process.Kill()
	_ = s.process.Wait()
}

var highWater = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// peakMemory is the most memory that the server has had resident, in bytes.
// Only Linux tells.
func (s *server) peakMemory() (bytes int, known bool) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.process.Process.Pid))
	match := highWater.FindSubmatch(status)
	if match == nil {
		return 0, false
	}
	kibibytes, err := strconv.Atoi(string(match[1]))
	return kibibytes << 10, err == nil
}
