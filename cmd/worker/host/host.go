//go:build js

// Package host carries the service's messages in a browser's worker.
// web/static/js/worker.js is its other half.
package host

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"
	"syscall/js"
	"time"

	"kernelscope/locale"
	"kernelscope/scene"
	"kernelscope/service"
	"kernelscope/service/workload"
)

const (
	memoryTarget = 400 << 20
	// heapGrowth, in percent, spares a small heap from being collected every few pictures.
	heapGrowth = 400
	// undisturbed is how long after a request no message is looked for, since most are done by then.
	undisturbed = 14 * time.Millisecond
)

// host needs no locks: WebAssembly has one thread, and takes it from no goroutine.
type host struct {
	service *service.Service
	calls   service.Calls
	lang    locale.Lang
	port    js.Value
	session *service.Session
	cancels map[int]context.CancelFunc
	begun   time.Time
	// data is the last that the page sent, unless it was refused.
	data    scene.Data
	dataErr error
}

// Serve serves one session and some calls, for as long as the worker lives.
func Serve(calls service.Calls) {
	debug.SetMemoryLimit(memoryTarget)
	debug.SetGCPercent(heapGrowth)
	s := &service.Service{Pool: workload.NewPool(1), Log: console{}}
	port := js.Global().Get("port")
	h := &host{
		service: s, calls: calls, lang: locale.Lang(port.Get("lang").String()), port: port,
		cancels: map[int]context.CancelFunc{}, data: scene.Default().Data,
	}
	// A worker gets messages only while every goroutine waits, so jobs wait for a turn of its event loop.
	turned := make(chan struct{})
	port.Call("onTurn", handler(func(js.Value) { turned <- struct{}{} }))
	s.Pool.PauseWith(func() {
		if time.Since(h.begun) > undisturbed {
			port.Call("turn")
			<-turned
		}
	})
	h.session = s.Open(h.lang, h.send)
	h.session.Parse = func(text []byte) (scene.Scene, error) {
		return scene.ParseWith(text, func([]byte) (scene.Data, error) { return h.data, h.dataErr })
	}
	port.Call("ready", map[string]any{"begin": handler(h.begin), "call": handler(h.call), "cancel": handler(h.cancel)})
	select {}
}

func handler(handle func(message js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	})
}

func (h *host) begin(message js.Value) {
	h.begun = time.Now()
	var r service.Request
	err := scene.DecodeRequest(fromPage(message.Get("body")), &r)
	// A scene's data comes apart from the rest, and only when it has changed.
	if text := message.Get("data"); text.Truthy() {
		h.data, h.dataErr = scene.ParseData(fromPage(text))
	}
	h.session.Begin(context.Background(), r, err)
	h.port.Call("post", map[string]any{"type": "begun"})
}

func (h *host) send(m service.Message) {
	message := map[string]any{"type": "message", "topic": m.Topic, "text": string(m.Text)}
	if m.Frame != nil {
		message["frame"] = toPage(m.Frame)
	}
	h.port.Call("post", message)
}

func (h *host) call(message js.Value) {
	id, call := message.Get("id").Int(), h.calls[message.Get("name").String()]
	c := service.Call{Lang: h.lang, Body: fromPage(message.Get("body"))}
	ctx, cancel := context.WithCancel(context.Background())
	h.cancels[id] = cancel
	go func() {
		defer delete(h.cancels, id)
		defer cancel()
		var reply service.Reply
		err := json.Unmarshal([]byte(message.Get("params").String()), &c.Params)
		if err == nil {
			reply, err = call(ctx, h.service, c)
		}
		if ctx.Err() != nil {
			return
		}
		answer := map[string]any{"type": "reply", "id": id, "name": reply.Name, "contentType": reply.ContentType, "content": toPage(reply.Content)}
		if err != nil {
			refusal := workload.Explain(h.service.Log, err)
			answer["refusal"] = map[string]any{"message": refusal.In(h.lang), "code": refusal.Key}
		}
		h.port.Call("post", answer)
	}()
}

func (h *host) cancel(message js.Value) {
	if cancel := h.cancels[message.Get("id").Int()]; cancel != nil {
		cancel()
	}
}

func fromPage(array js.Value) []byte {
	content := make([]byte, array.Length())
	js.CopyBytesToGo(content, array)
	return content
}

func toPage(content []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(array, content)
	return array
}

// console logs to the browser's.
type console struct{}

func (console) Error(message string, pairs ...any) {
	js.Global().Get("console").Call("error", fmt.Sprintln(message, pairs))
}
