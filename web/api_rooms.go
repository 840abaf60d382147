package web

import (
	"context"
	"errors"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
	"kernelscope/web/rooms"
)

// claim is the body of a request about a room.
type claim struct {
	Token string `json:"token"`
}

// openRoom starts a room or, given a token, brings its room back.
func (s *Server) openRoom(r *http.Request, body []byte) (service.Reply, error) {
	var request claim
	if len(body) > 0 {
		if err := scene.DecodeRequest(body, &request); err != nil {
			return service.Reply{}, err
		}
	}
	keys, err := rooms.KeysOf(request.Token)
	if request.Token == "" {
		err = s.service.Pool.Run(r.Context(), workload.Job{}, func(ctx context.Context) (err error) {
			keys, err = s.newRoom(ctx, clientOf(r))
			return err
		})
	} else if err == nil {
		err = s.rooms.Open(keys, clientOf(r))
	}
	if err != nil {
		return service.Reply{}, err
	}
	return service.JSON(keys)
}

// newRoom mints keys until their code is free.
func (s *Server) newRoom(ctx context.Context, owner string) (rooms.Keys, error) {
	for {
		keys, err := rooms.Mint(ctx)
		if err == nil {
			err = s.rooms.Open(keys, owner)
		}
		if !errors.Is(err, rooms.ErrToken) {
			return keys, err
		}
	}
}

func (s *Server) endRoom(r *http.Request, body []byte) (service.Reply, error) {
	var request claim
	if err := scene.DecodeRequest(body, &request); err != nil {
		return service.Reply{}, err
	}
	keys, err := rooms.KeysOf(request.Token)
	if err == nil {
		err = s.rooms.End(keys, clientOf(r))
	}
	if err != nil {
		return service.Reply{}, err
	}
	return service.JSON(map[string]string{"code": keys.Code})
}

// invite says how students can reach a room. It does not look whether the room exists.
func (s *Server) invite(r *http.Request, body []byte) (service.Reply, error) {
	var request struct{ Code, Root string }
	if err := scene.DecodeRequest(body, &request); err != nil {
		return service.Reply{}, err
	}
	site := rooms.Site{Public: s.config.PublicURL, Listener: s.config.Listener, Command: s.config.NetworkCommand}
	local := peerOf(r).IsLoopback() && r.Header.Get(forwardedFor) == "" && rooms.IsLocal(&url.URL{Host: r.Host})
	invitation, err := site.Invite(request.Code, request.Root, local)
	if err != nil {
		return service.Reply{}, err
	}
	return service.JSON(invitation)
}

const forwardedFor = "X-Forwarded-For"

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // Peers that have no address count as one.
	return peer.Addr().Unmap()
}

// clientOf names the network that a request comes from. Only a proxy on this
// machine is believed about that, and only about the last hop, which it wrote.
func clientOf(r *http.Request) string {
	address := peerOf(r)
	if address.IsLoopback() {
		hops := strings.Join(r.Header.Values(forwardedFor), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = last.Unmap()
		}
	}
	if address.Is6() {
		// One IPv6 client has a whole /64 to choose from.
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
