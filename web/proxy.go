package web

import (
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// proxyWatch explains the sockets that a proxy has spoilt, which a page can only report as an outage.
// Pages keep trying, so it names each cause once a minute.
type proxyWatch struct {
	config        Config
	upgrade, host rate.Sometimes
}

func newProxyWatch(config Config) *proxyWatch {
	return &proxyWatch{config, rate.Sometimes{Interval: time.Minute}, rate.Sometimes{Interval: time.Minute}}
}

func (p *proxyWatch) inspect(r *http.Request) {
	// A proxy passes the key on, and drops the headers that are for one hop.
	if r.Header.Get("Sec-WebSocket-Key") == "" {
		return
	}
	if r.Header.Get("Upgrade") == "" || !strings.Contains(strings.ToLower(r.Header.Get("Connection")), "upgrade") {
		p.upgrade.Do(func() {
			p.config.Log.Warn("pages cannot connect: a proxy drops the Upgrade or Connection header",
				"remedy", "pass both on; in nginx: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;")
		})
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	if err != nil || origin.Host == "" || strings.EqualFold(origin.Host, r.Host) {
		return
	}
	if public := p.config.PublicURL; public == nil || !strings.EqualFold(origin.String(), public.Scheme+"://"+public.Host) {
		p.host.Do(func() {
			p.config.Log.Warn("a page cannot connect: its address is not in the Host header, so a proxy drops that header or the page is another site's",
				"remedy", "set -public-url to the address that users open, or pass Host on; in nginx: proxy_set_header Host $http_host;")
		})
	}
}
