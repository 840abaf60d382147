package rooms

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"strconv"
	"strings"

	"kernelscope/engine/pace"
)

const (
	// alphabet has no vowels, which spell words, and no two characters that look alike.
	alphabet   = "CDFHJKMNPQRTWXY34679"
	codeLength = 8
	// workBits is how many zero bits a token's hash starts with. Checking a token
	// takes one hash and minting one takes 2¹⁸, but finding one for a given code
	// takes 2¹⁸·20⁸, about 7·10¹⁵. So a server that has forgotten a room can
	// still tell who owns its code.
	workBits = 18
)

// Keys are a room's token and all that follows from it. None reveals the token.
type Keys struct {
	// Code is what students type.
	Code string `json:"code"`
	// Token lets its holder present.
	Token string `json:"token"`
	// Pin is a long fingerprint of the token, by which members know the room again.
	Pin string `json:"pin"`
	// Seat gets the presenter into a full room. Unlike the token, it may go in an address.
	Seat string `json:"seat"`
}

// Mint makes the keys of a new room.
func Mint(ctx context.Context) (Keys, error) {
	secret := append(make([]byte, 0, 64), rand.Text()...)
	for attempt := uint64(0); ; attempt++ {
		if attempt%4096 == 0 {
			if err := pace.Check(ctx); err != nil {
				return Keys{}, err
			}
		}
		if token := strconv.AppendUint(secret, attempt, 36); worked(sha256.Sum256(token)) {
			return KeysOf(string(token))
		}
	}
}

func worked(digest [sha256.Size]byte) bool {
	return binary.BigEndian.Uint32(digest[:])>>(32-workBits) == 0
}

// KeysOf returns the keys that go with a token, or ErrToken if Mint cannot have made it.
func KeysOf(token string) (Keys, error) {
	digest := sha256.Sum256([]byte(token))
	if !worked(digest) {
		return Keys{}, ErrToken
	}
	var code [codeLength]byte
	number := binary.BigEndian.Uint64(digest[8:])
	for i := range code {
		code[i] = alphabet[number%uint64(len(alphabet))]
		number /= uint64(len(alphabet))
	}
	seat := sha256.Sum256([]byte("seat " + token))
	return Keys{Code: string(code[:]), Token: token, Pin: hex.EncodeToString(digest[16:]), Seat: hex.EncodeToString(seat[:16])}, nil
}

var separators = strings.NewReplacer(" ", "", "-", "")

// Tidy returns a code as it was issued, however it was typed.
func Tidy(code string) string { return strings.ToUpper(separators.Replace(code)) }
