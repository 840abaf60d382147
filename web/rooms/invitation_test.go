package rooms

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"rsc.io/qr"
)

const sampleCode = "CDFH3467"

func TestAnInvitationWorksOrSaysWhyNot(t *testing.T) {
	const here = "http://localhost:8080/"
	for _, c := range []struct {
		listener, public, root string
		local                  bool
		want                   string
		obstacle               Obstacle
	}{
		{"127.0.0.1:8080", "", here, true, "http://localhost:8080", Loopback},
		{"[::1]:8080", "", "http://[::1]:8080/", true, "http://[::1]:8080", Loopback},
		{"127.0.0.1:8080", "https://Example.EDU:443/ml/", here, true, "https://example.edu/ml", ""},
		{"127.0.0.1:8080", "http://app.localhost", here, true, "http://app.localhost", Indirect},
		{"127.0.0.1:8080", "", "https://example.edu/ml/", false, "https://example.edu/ml", ""},
		{"192.0.2.7:8080", "", "http://192.0.2.7:8080/", false, "http://192.0.2.7:8080", ""},
		{"0.0.0.0:8080", "", here, false, "http://localhost:8080", Indirect},
	} {
		site := Site{Listener: netip.MustParseAddrPort(c.listener), Command: "again"}
		if c.public != "" {
			site.Public, _ = ParseRoot(c.public)
		}
		got, err := site.Invite(sampleCode, c.root, c.local)
		if err != nil {
			t.Fatal(err)
		}
		link := got.Links[0]
		if link.URL != c.want+"/r/"+sampleCode || got.Obstacle != c.obstacle || (link.Path == "") != (c.obstacle != "") || (got.Command != "") != (c.obstacle == Loopback) {
			t.Errorf("%+v: %.40v", c, got)
		}
	}
}

func TestAWildcardOffersTheMachinesAddresses(t *testing.T) {
	got, err := Site{Listener: netip.MustParseAddrPort("[::]:9000")}.Invite(sampleCode, "http://0.0.0.0:9000/", true)
	addresses := NetworkAddresses()
	if err != nil || (got.Obstacle == NoNetwork) != (len(addresses) == 0) {
		t.Fatal(got.Obstacle, addresses, err)
	}
	for i, address := range addresses {
		if want := fmt.Sprintf("http://%s/r/%s", netip.AddrPortFrom(address, 9000), sampleCode); got.Links[i].URL != want || got.Links[i].Path == "" || address.IsLoopback() {
			t.Errorf("got %s, want %s", got.Links[i].URL, want)
		}
	}
}

func TestTheQRPathIsTheCodeOfTheLink(t *testing.T) {
	got, _ := Site{}.Invite(sampleCode, "https://example.edu", false)
	want, _ := qr.Encode("https://example.edu/r/"+sampleCode, qr.M)
	for y := range want.Size {
		for x := range want.Size {
			if strings.Contains(got.Links[0].Path, fmt.Sprintf("M%d %dh", x, y)) != want.Black(x, y) {
				t.Fatalf("module %d, %d", x, y)
			}
		}
	}
}

func TestOnlyAWebAddressAndACodeMakeAnInvitation(t *testing.T) {
	for _, root := range []string{"", "example.edu", "javascript:alert(1)", "https://", "https://a:b@example.edu", "https://example.edu/?a", "https://example.edu/" + strings.Repeat("x", maxRootLength)} {
		if _, err := (Site{}).Invite(sampleCode, root, false); err == nil {
			t.Errorf("took the root %q", root)
		}
	}
	if _, err := (Site{}).Invite("../other", "https://example.edu", false); err == nil {
		t.Error("took a path for a code")
	}
}
