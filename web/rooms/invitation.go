package rooms

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"rsc.io/qr"

	"kernelscope/locale"
)

// maxRootLength keeps a QR code coarse enough to scan.
const maxRootLength = 300

// Site is where a server can be reached.
type Site struct {
	// Public, if set, is the address to give out.
	Public   *url.URL
	Listener netip.AddrPort
	// Command starts the server again, listening on the network.
	Command string
}

// Invitation is the ways into a room, or else the obstacle.
type Invitation struct {
	Links    []Link   `json:"links"`
	Obstacle Obstacle `json:"obstacle,omitempty"`
	// Command removes the obstacle Loopback.
	Command string `json:"command,omitempty"`
}

// Obstacle is why other devices cannot reach the server.
type Obstacle string

// The obstacles.
const (
	Loopback  Obstacle = "loopback"  // it listens to this machine only
	NoNetwork Obstacle = "offline"   // the machine has no network address
	Indirect  Obstacle = "forwarded" // its address is unknown, as behind a tunnel or in a container
)

// Link is an address of a room, with its QR code as SVG path data on a square of Size modules.
type Link struct {
	URL  string `json:"url"`
	Size int    `json:"size,omitempty"`
	Path string `json:"path,omitempty"`
}

var codePattern = regexp.MustCompile(fmt.Sprintf("^[%s]{%d}$", alphabet, codeLength))

// Invite finds the addresses of a room that other devices can open. Root is the
// application's address as the presenter's browser has it. The machine's own
// addresses and command line are told only to a local client.
func (s Site) Invite(code, root string, local bool) (Invitation, error) {
	page, err := ParseRoot(root)
	if err != nil || !codePattern.MatchString(code) {
		return Invitation{}, locale.Refuse("error.room.invite")
	}
	var invitation Invitation
	var roots []*url.URL
	switch host := s.Listener.Addr(); {
	case s.Public != nil:
		roots = append(roots, s.Public)
	case !IsLocal(page):
		roots = append(roots, page)
	case !local:
		invitation.Obstacle = Indirect
	case host.IsLoopback():
		invitation.Obstacle, invitation.Command = Loopback, s.Command
	case !host.IsUnspecified():
		invitation.Obstacle = Indirect
	default:
		for _, address := range NetworkAddresses() {
			roots = append(roots, &url.URL{Scheme: "http", Host: netip.AddrPortFrom(address, s.Listener.Port()).String()})
		}
		if roots == nil {
			invitation.Obstacle = NoNetwork
		}
	}
	if roots == nil {
		roots = append(roots, page)
	}
	for _, root := range roots {
		link, err := linkTo(root.JoinPath("r", code))
		if err != nil {
			return Invitation{}, err
		}
		invitation.Links = append(invitation.Links, link)
		if IsLocal(root) {
			invitation.Obstacle = cmp.Or(invitation.Obstacle, Indirect)
		}
	}
	return invitation, nil
}

// ParseRoot reads the address of the application: http or https, a host, and perhaps a path,
// which comes back without a final slash.
func ParseRoot(text string) (*url.URL, error) {
	root, err := url.Parse(text)
	if err != nil || len(text) > maxRootLength || root.Scheme != "http" && root.Scheme != "https" ||
		root.Hostname() == "" || root.User != nil || strings.ContainsAny(text, "?#") {
		return nil, fmt.Errorf("want an address like https://example.edu/kernelscope, of at most %d characters", maxRootLength)
	}
	// Browsers write an origin in lower case and without the scheme's own port.
	root.Host = strings.TrimSuffix(strings.ToLower(root.Host), map[string]string{"http": ":80", "https": ":443"}[root.Scheme])
	root.Path, root.RawPath = strings.TrimSuffix(path.Clean("/"+root.Path), "/"), ""
	return root, nil
}

// IsLocal reports whether an address means a different machine on every device.
func IsLocal(address *url.URL) bool {
	host := address.Hostname()
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsUnspecified()
	}
	return strings.HasSuffix("."+strings.TrimSuffix(host, "."), ".localhost")
}

// virtual matches the usual names of the interfaces of containers, virtual machines and VPNs.
var virtual = regexp.MustCompile(`(?i)^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|tailscale|zt)`)

// NetworkAddresses lists this machine's addresses, the likeliest to reach a
// hall first: real interfaces before virtual ones, and IPv6 only if there is no other.
func NetworkAddresses() []netip.Addr {
	var physical, others, six []netip.Addr
	interfaces, _ := net.Interfaces() // An interface that cannot be read offers no address.
	for _, each := range interfaces {
		networks, _ := each.Addrs()
		for _, network := range networks {
			prefix, _ := netip.ParsePrefix(network.String())
			switch address := prefix.Addr(); {
			case each.Flags&net.FlagRunning == 0 || !address.IsGlobalUnicast():
			case address.Is6():
				six = append(six, address)
			case virtual.MatchString(each.Name):
				others = append(others, address)
			default:
				physical = append(physical, address)
			}
		}
	}
	if four := slices.Concat(physical, others); len(four) > 0 {
		return four
	}
	return six
}

// linkTo leaves out the QR code of an address that no other device can open.
func linkTo(address *url.URL) (Link, error) {
	link := Link{URL: address.String()}
	if IsLocal(address) {
		return link, nil
	}
	code, err := qr.Encode(link.URL, qr.M)
	if err != nil {
		return Link{}, err
	}
	var modules strings.Builder
	for y := range code.Size {
		for x := range code.Size {
			if code.Black(x, y) {
				fmt.Fprintf(&modules, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	link.Size, link.Path = code.Size, modules.String()
	return link, nil
}
