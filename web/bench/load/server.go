package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"kernelscope/web"
)

// server is the program under test, in a process of its own.
type server struct {
	process *exec.Cmd
	folder  string
	host    string
}

func startServer(ctx context.Context) (_ *server, err error) {
	s := &server{}
	if s.folder, err = os.MkdirTemp("", "kernelscope-load"); err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.stop()
		}
	}()
	program := filepath.Join(s.folder, "kernelscope.exe")
	if output, err := exec.CommandContext(ctx, "go", "build", "-o", program, "kernelscope/cmd/web").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building the server: %w\n%s", err, output)
	}
	process := exec.Command(program, "-addr", "127.0.0.1:0", "-metrics")
	output, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return nil, err
	}
	s.process = process
	greeting, err := bufio.NewReader(output).ReadString('\n')
	_, s.host, _ = strings.Cut(strings.TrimSpace(greeting), "http://")
	return s, err
}

func (s *server) stop() {
	// Nothing more can be done about a failure to tidy up.
	if s.process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
	_ = os.RemoveAll(s.folder)
}

// call makes a request on a connection of its own, which leaves no goroutine behind in the server.
func (s *server) call(method, path string, reply any) error {
	request, err := http.NewRequest(method, "http://"+s.host+path, nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := (&http.Client{Timeout: grace}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %s", path, response.Status)
	}
	return json.NewDecoder(response.Body).Decode(reply)
}

// usage is cells of the table of idle states.
func (s *server) usage() (string, error) {
	var m web.Metrics
	err := s.call(http.MethodGet, "/metrics", &m)
	return fmt.Sprintf("%d | %d | %s | %s", m.Sockets, m.Goroutines, megabytes(m.LiveBytes), megabytes(s.memory("VmRSS"))), err
}

// after returns the nth number after a marker in one of the process's files in /proc, or 0.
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

func (s *server) memory(name string) uint64 { return 1024 * s.after("status", name+":", 0) }

func (s *server) processorTime() time.Duration {
	const user, system, tick = 11, 12, 10 * time.Millisecond
	return time.Duration(s.after("stat", ")", user)+s.after("stat", ")", system)) * tick
}
