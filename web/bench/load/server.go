package main

import (
	"encoding/json"
	"fmt"
	"net/http"

	"kernelscope/web"
	"kernelscope/web/bench/child"
)

// server is the program under test.
type server struct{ *child.Server }

// call makes a request on a connection of its own, which leaves no goroutine behind in the server.
func (s *server) call(method, path string, reply any) error {
	request, err := http.NewRequest(method, "http://"+s.Address+path, nil)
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
	return fmt.Sprintf("%d | %d | %s | %s", m.Sockets, m.Goroutines, megabytes(m.LiveBytes), megabytes(s.Memory())), err
}
