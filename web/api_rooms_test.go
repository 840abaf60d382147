package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"kernelscope/web/rooms"
)

func roomServer(t *testing.T, config Config) *Server {
	if config.Log == nil {
		config.Log = slog.New(slog.DiscardHandler)
	}
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func roomRequest(t *testing.T, s *Server, r *http.Request, status int) *httptest.ResponseRecorder {
	t.Helper()
	w := httptest.NewRecorder()
	if s.ServeHTTP(w, r); w.Code != status {
		t.Fatalf("%s: %d %.200s, want %d", r.URL, w.Code, w.Body, status)
	}
	return w
}

func TestATokenBringsItsRoomBackAndEndsIt(t *testing.T) {
	var log bytes.Buffer
	config := Config{Log: slog.New(slog.NewTextHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))}
	post := func(s *Server, path, body string, status int) (keys rooms.Keys) {
		t.Helper()
		_ = json.Unmarshal(roomRequest(t, s, httptest.NewRequest("POST", path, strings.NewReader(body)), status).Body.Bytes(), &keys)
		return keys
	}
	keys := post(roomServer(t, config), "/api/rooms", "", http.StatusOK)
	claim := fmt.Sprintf(`{"token":%q}`, keys.Token)

	restarted := roomServer(t, config)
	post(restarted, "/api/rooms", fmt.Sprintf(`{"code":%q}`, keys.Code), http.StatusBadRequest)
	post(restarted, "/api/rooms", `{"token":"guess"}`, http.StatusForbidden)
	if again := post(restarted, "/api/rooms", claim, http.StatusOK); again != keys || keys.Code == "" {
		t.Errorf("got %v, want %v", again, keys)
	}
	roomRequest(t, restarted, httptest.NewRequest("GET", "/r/"+keys.Code, nil), http.StatusOK)
	post(restarted, "/api/rooms/end", `{}`, http.StatusForbidden)
	post(restarted, "/api/rooms/end", claim, http.StatusOK)
	post(restarted, "/api/rooms", claim, http.StatusGone)
	if text := log.String(); !strings.Contains(text, "/api/rooms") || strings.Contains(text, keys.Token) || strings.Contains(text, keys.Code) {
		t.Error(text)
	}
}

func TestOnlyThisMachineIsToldTheCommand(t *testing.T) {
	s := roomServer(t, Config{Listener: netip.MustParseAddrPort("127.0.0.1:8080"), NetworkCommand: "/home/ada/kernelscope"})
	for _, c := range []struct {
		peer, host, forwarded string
		told                  bool
	}{
		{"127.0.0.1:1", "localhost:8080", "", true},
		{"127.0.0.1:1", "localhost:8080", "192.0.2.1", false},
		{"127.0.0.1:1", "example.edu", "", false},
		{"192.0.2.1:1", "localhost:8080", "", false},
	} {
		r := httptest.NewRequest("POST", "/api/rooms/invite", strings.NewReader(`{"code":"CDFH3467","root":"http://localhost:8080/"}`))
		r.RemoteAddr, r.Host = c.peer, c.host
		r.Header.Set(forwardedFor, c.forwarded)
		if body := roomRequest(t, s, r, http.StatusOK).Body.String(); strings.Contains(body, "ada") != c.told {
			t.Errorf("%+v: %s", c, body)
		}
	}
}

func TestClientsCannotChooseTheirAddress(t *testing.T) {
	for _, c := range [][3]string{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"127.0.0.1:5", "198.51.100.1, 192.0.2.9", "192.0.2.9"},
		{"127.0.0.1:5", "nonsense", "127.0.0.1"},
		{"[2001:db8::1:2]:5", "", "2001:db8::/64"},
	} {
		if got := clientOf(&http.Request{RemoteAddr: c[0], Header: http.Header{forwardedFor: {c[1]}}}); got != c[2] {
			t.Errorf("%q: %s", c, got)
		}
	}
}

func TestRoutesAnswerWithAndWithoutThePrefix(t *testing.T) {
	for _, prefix := range []string{"/ml/kernels", "/my%20course"} {
		public, _ := rooms.ParseRoot("https://example.edu" + prefix + "/")
		s := roomServer(t, Config{PublicURL: public})
		for path, root := range map[string]string{"/": "./", "/lesson": "./", "/r/CDFH3467": "./../"} {
			for _, address := range []string{path, prefix + path} {
				page := roomRequest(t, s, httptest.NewRequest("GET", address, nil), http.StatusOK).Body.String()
				if !strings.Contains(page, `src="`+root+"static/") {
					t.Errorf("%s has the wrong root", address)
				}
			}
		}
	}
}
