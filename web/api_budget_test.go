package web

import (
	"bufio"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"kernelscope/scene"
)

func TestAStalledUploadIsToldSoAndMakesRoomForAnother(t *testing.T) {
	app, err := New(Config{Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer app.Close()
	server := httptest.NewServer(app)
	defer server.Close()
	padding := strings.Repeat(" ", 200<<10)
	const stalled = 8
	told := make(chan string, stalled)
	for range stalled {
		conn, err := net.Dial("tcp", server.Listener.Addr().String())
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = conn.Close() }()
		go func() {
			_, _ = fmt.Fprintf(conn, "POST /api/fit HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n%s", scene.MaxRequest, padding)
			response, err := http.ReadResponse(bufio.NewReader(conn), nil)
			if err != nil {
				told <- err.Error()
				return
			}
			defer func() { _ = response.Body.Close() }()
			body, _ := io.ReadAll(response.Body)
			told <- fmt.Sprint(response.StatusCode, " ", string(body))
		}()
	}
	for app.service.Pool.Usage().Waiting == 0 && len(told) == 0 {
		time.Sleep(time.Millisecond)
	}
	response, err := server.Client().Post(server.URL+"/api/fit", "application/json", strings.NewReader(`{"scene":{}}`+padding))
	if err != nil {
		t.Fatal(err)
	}
	if _ = response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Error(response.Status)
	}
	if got := <-told; !strings.HasPrefix(got, "400") || !strings.Contains(got, "error.unread") {
		t.Error(got)
	}
}
