package socket

import (
	"encoding/json"
	"regexp"
	"strconv"

	"kernelscope/scene"
	"kernelscope/web/questions"
	"kernelscope/web/rooms"
)

// request is a client's message. Without Ask, it asks for the scene's pictures.
type request struct {
	ID    float64         `json:"id"`
	Scene json.RawMessage `json:"scene"`
	View  json.RawMessage `json:"view"`
	// Ask names a question. Without a Scene, it is about the last one sent.
	Ask    string          `json:"ask"`
	Args   json.RawMessage `json:"args"`
	Cancel bool            `json:"cancel"`
	// Ping asks for a pong, since a page cannot see the protocol's own.
	Ping bool `json:"ping"`
	// Token addresses the room, with a Scene, Options or both, or with a Poll.
	Token   *string         `json:"token"`
	Options json.RawMessage `json:"options"`
	Poll    *rooms.Question `json:"poll"`
	Answer  *rooms.Answer   `json:"answer"`
}

var idPattern = regexp.MustCompile(`"id"\s*:\s*(-?\d{1,18})`)

// salvageID finds the id of a message that cannot be read whole, so that its
// sender still gets an ending.
func salvageID(message []byte) float64 {
	match := idPattern.FindSubmatch(message[:min(len(message), 1024)])
	if match == nil {
		return 0
	}
	id, _ := strconv.ParseFloat(string(match[1]), 64) // The pattern admits only numbers.
	return id
}

// subject is the scene that a connection is looking at.
type subject struct {
	scene  scene.Scene
	key    scene.Key
	memory questions.Memory
}

// ending is the text message that closes a request.
type ending struct {
	ID      float64 `json:"id"`
	Type    string  `json:"type"`
	Message string  `json:"message,omitempty"`
	// Code is the message's key in the catalogue.
	Code      string `json:"code,omitempty"`
	Converged *bool  `json:"converged,omitempty"`
}

func (e ending) encode() []byte {
	text, _ := json.Marshal(e) // The id came from JSON, so it is finite.
	return text
}
