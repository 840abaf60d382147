package rooms

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"kernelscope/locale"
	"kernelscope/web/socket/outbox"
)

// keysFor stands in for Mint, which is slow on purpose.
func keysFor(n int) Keys {
	return Keys{Code: fmt.Sprint("C", n), Token: fmt.Sprint("token", n), Pin: fmt.Sprint("pin", n), Seat: fmt.Sprint("seat", n)}
}

// inbox keeps the newest message on each topic.
type inbox struct{ texts sync.Map }

func (in *inbox) visitor() Visitor {
	return Visitor{Lang: locale.English, Full: true, Send: func(parcels ...outbox.Parcel) {
		for _, p := range parcels {
			in.texts.Store(p.Topic, p.Text)
		}
	}}
}

func (in *inbox) latest(topic string) (message struct {
	Code             string
	Counts           []int
	Joined, Answered int
	Presenter        bool
},
) {
	if text, ok := in.texts.Load(topic); ok {
		_ = json.Unmarshal(text.([]byte), &message)
	}
	return message
}

type fixture struct {
	Registry
	t *testing.T
}

// inTime runs a test on a tended registry, with a clock that moves only while everything sleeps.
func inTime(t *testing.T, test func(f *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t}
		go f.Tend(t.Context())
		test(f)
	})
}

func (f *fixture) expect(got, want error) {
	f.t.Helper()
	if !errors.Is(got, want) {
		f.t.Fatalf("got %v, want %v", got, want)
	}
}

func (f *fixture) try(ticket Ticket) error {
	_, err := f.Join(f.t.Context(), ticket, new(inbox).visitor())
	return err
}

func (f *fixture) join(keys Keys) (*Member, *inbox) {
	f.t.Helper()
	in := new(inbox)
	member, err := f.Join(f.t.Context(), Ticket{Code: keys.Code, Pin: keys.Pin}, in.visitor())
	f.expect(err, nil)
	return member, in
}

func (f *fixture) present(keys Keys, owner string) (Presenter, *inbox) {
	f.t.Helper()
	f.expect(f.Open(keys, owner), nil)
	member, in := f.join(keys)
	presenter, err := member.Presenting(keys.Token)
	f.expect(err, nil)
	return presenter, in
}

func TestKeysFollowFromTheTokenAlone(t *testing.T) {
	keys, err := Mint(t.Context())
	other, _ := Mint(t.Context())
	again, _ := KeysOf(keys.Token)
	if err != nil || again != keys || other.Code == keys.Code || !codePattern.MatchString(keys.Code) {
		t.Errorf("%v, then %v and %v (%v)", keys, again, other, err)
	}
	for _, token := range []string{"", "a guess", "KERNELSCOPE"} {
		if _, err := KeysOf(token); !errors.Is(err, ErrToken) {
			t.Errorf("%q passed for a token", token)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Mint(cancelled); err == nil {
		t.Error("Mint ignored its context")
	}
}

// A class must outlive an upgrade. These keys were worked out with Python's hashlib.
func TestKeysStayTheSameBetweenReleases(t *testing.T) {
	want := Keys{Code: "YWWHWMD6", Token: "EXAMPLE132241", Pin: "608dfb94b08431a016ed64acc69a6af3", Seat: "90f4231ad678448da288b8565b1e6709"}
	if got, err := KeysOf(want.Token); got != want {
		t.Error(got, err)
	}
}

func TestAnotherTokenWithTheSameCodeGetsNothing(t *testing.T) {
	inTime(t, func(f *fixture) {
		own, forged := keysFor(1), keysFor(2)
		forged.Code = own.Code
		f.expect(f.Open(own, "a"), nil)
		f.expect(f.Open(forged, "b"), ErrToken)
		f.expect(f.End(forged, "b"), ErrToken)
		f.expect(f.Open(own, "c"), nil)

		restarted := &fixture{t: f.t}
		f.expect(restarted.Open(forged, "b"), nil)
		f.expect(restarted.try(Ticket{Code: own.Code, Pin: own.Pin}), ErrUnknown)
	})
}

func TestAnEndedRoomStaysEnded(t *testing.T) {
	inTime(t, func(f *fixture) {
		keys := keysFor(1)
		presenter, _ := f.present(keys, "a")
		ctx, take := presenter.Begin(f.t.Context(), nil)
		f.expect(f.End(keys, "a"), nil)
		f.expect(ctx.Err(), context.Canceled)
		take.Finish()
		presenter.Leave()
		time.Sleep(IdleLimit / 2)
		f.expect(f.Open(keys, "a"), ErrEnded)
		f.expect(f.try(Ticket{Code: keys.Code}), ErrEnded)
	})
}

func TestARoomExpiresOnceItsPresenterIsGone(t *testing.T) {
	inTime(t, func(f *fixture) {
		keys := keysFor(1)
		presenter, _ := f.present(keys, "a")
		time.Sleep(3 * IdleLimit)
		presenter.Leave()
		time.Sleep(IdleLimit - sweepEvery)
		_, in := f.join(keys)
		time.Sleep(3 * sweepEvery)
		if got := in.latest(doorTopic).Code; got != ErrUnknown.Key {
			t.Errorf("the follower was told %q", got)
		}
		f.expect(f.try(Ticket{Code: keys.Code}), ErrUnknown)
		f.present(keys, "a")
	})
}

func TestOneClientCannotTakeEveryRoom(t *testing.T) {
	inTime(t, func(f *fixture) {
		f.expect(f.Open(keysFor(0), "early"), nil)
		for n := 1; n < plentiful; n++ {
			f.present(keysFor(n), "campus")
		}
		f.expect(f.Open(keysFor(9999), "campus"), ErrTooMany)
		for n := plentiful; n < MaxRooms; n++ {
			f.present(keysFor(n), fmt.Sprint(n/fairShare))
		}
		for n := range MaxRooms {
			f.join(keysFor(n))
		}
	})
}

func TestAClassWithItsPresenterIsNeverEvicted(t *testing.T) {
	inTime(t, func(f *fixture) {
		_, lectern := f.present(keysFor(0), "campus")
		// Each of these has more members than the class, which is the smallest and the oldest.
		for n := 1; n < 3*MaxRooms; n++ {
			owner := "campus"
			if n > MaxRooms {
				owner = fmt.Sprint(n % 9)
			}
			if f.Open(keysFor(n), owner) == nil {
				f.join(keysFor(n))
				f.join(keysFor(n))
			}
		}
		if got := lectern.latest(doorTopic).Code; got != keysFor(0).Code || len(f.rooms) != MaxRooms {
			t.Errorf("the presenter was last told %q, among %d rooms", got, len(f.rooms))
		}
	})
}

func TestFollowersAreToldWhetherAPresenterIsThere(t *testing.T) {
	inTime(t, func(f *fixture) {
		first, _ := f.present(keysFor(1), "a")
		_, early := f.join(keysFor(1))
		told := func(want bool) {
			_, late := f.join(keysFor(1))
			if a, b := early.latest(presenceTopic).Presenter, late.latest(presenceTopic).Presenter; a != want || b != want {
				f.t.Errorf("a follower was told %v and a newcomer %v, want %v", a, b, want)
			}
		}
		second, _ := f.present(keysFor(1), "a")
		first.Leave()
		told(true)
		second.Leave()
		told(false)
		f.present(keysFor(1), "a")
		told(true)
	})
}

func TestRoomsInFairUseAreNeverEvicted(t *testing.T) {
	inTime(t, func(f *fixture) {
		for n := range MaxRooms {
			f.expect(f.Open(keysFor(n), fmt.Sprint(n/fairShare)), nil)
			f.join(keysFor(n))
		}
		f.expect(f.Open(keysFor(9999), "late"), ErrTooMany)
	})
}

func TestAFullRoomStillSeatsItsPresenter(t *testing.T) {
	inTime(t, func(f *fixture) {
		keys := keysFor(1)
		f.expect(f.Open(keys, "a"), nil)
		for range MaxFollowers {
			f.join(keys)
		}
		f.expect(f.try(Ticket{Code: keys.Code, Seat: "guess"}), ErrFull)
		f.expect(f.try(Ticket{Code: keys.Code, Seat: keys.Seat}), nil)
	})
}

func TestGuessingIsSlowedAndNobodyIsLockedOut(t *testing.T) {
	inTime(t, func(f *fixture) {
		keys := keysFor(1)
		f.expect(f.Open(keys, "a"), nil)
		takes := func(want time.Duration, ticket Ticket, refusal error) {
			start := time.Now()
			if err := f.try(ticket); !errors.Is(err, refusal) || time.Since(start) != want {
				f.t.Errorf("%+v: %v after %v, want %v", ticket, err, time.Since(start), want)
			}
		}
		for n := range 5 * freeMisses {
			takes(0, Ticket{Code: fmt.Sprint(n), Pin: "waiting", From: "hall"}, ErrUnknown)
			takes(0, Ticket{Code: "TYPO", From: "hall"}, ErrUnknown)
		}
		for n := range freeMisses - 1 {
			takes(0, Ticket{Code: fmt.Sprint(n), From: "hall"}, ErrUnknown)
		}
		takes(0, Ticket{Code: keys.Code, Pin: keys.Pin, From: "hall"}, nil)
		takes(0, Ticket{Code: keys.Code, From: "elsewhere"}, nil)
		var crowd sync.WaitGroup
		for n := range 300 {
			crowd.Go(func() { takes(guessDelay, Ticket{Code: fmt.Sprint(n), From: "hall"}, ErrUnknown) })
			crowd.Go(func() { takes(guessDelay, Ticket{Code: " c-1", From: "hall"}, nil) })
		}
		crowd.Wait()
		time.Sleep(freeMisses*forgiveEvery + 2*sweepEvery)
		takes(0, Ticket{Code: keys.Code, From: "hall"}, nil)
		if len(f.guesses.from) > 0 {
			t.Error("the guesser is still remembered")
		}
	})
}

func TestTheTallyCountsEachDevicesLastAnswer(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		choices := rapid.IntRange(2, maxChoices).Draw(rt, "choices")
		votes := rapid.SliceOf(rapid.IntRange(0, 6*choices-1)).Draw(rt, "votes")
		var failure string
		inTime(t, func(f *fixture) {
			presenter, lectern := f.present(keysFor(1), "a")
			_, watcher := f.join(keysFor(1))
			f.expect(presenter.Ask(Question{"q", choices, false}), nil)
			chosen, want := map[int]int{}, make([]int, choices)
			for _, vote := range votes {
				member, _ := f.join(keysFor(1))
				f.expect(member.Answer(Answer{"q", fmt.Sprint(vote / choices), vote % choices}), nil)
				f.expect(member.Answer(Answer{"earlier", fmt.Sprint(vote / choices), 0}), nil)
				member.Leave()
				chosen[vote/choices] = vote % choices
			}
			for _, choice := range chosen {
				want[choice]++
			}
			time.Sleep(time.Second)
			count, early := lectern.latest(countTopic), watcher.latest(pollTopic).Counts
			f.expect(presenter.Ask(Question{"q", choices, true}), nil)
			if got := watcher.latest(pollTopic).Counts; !slices.Equal(got, want) || early != nil || count.Answered != len(chosen) || count.Joined != 1 {
				failure = fmt.Sprintf("tally %v, want %v; before it was shown %v and %+v", got, want, early, count)
			}
		})
		if failure != "" {
			rt.Fatal(failure)
		}
	})
}

func TestPollsAreBounded(t *testing.T) {
	inTime(t, func(f *fixture) {
		presenter, _ := f.present(keysFor(1), "a")
		long := strings.Repeat("x", maxNameLength+1)
		for _, q := range []Question{{"q", 1, false}, {"q", maxChoices + 1, false}, {long, 2, false}, {"", -1, true}} {
			f.expect(presenter.Ask(q), errPoll)
		}
		f.expect(presenter.Ask(Question{"q", 2, true}), nil)
		member, _ := f.join(keysFor(1))
		f.expect(member.Answer(Answer{"q", "mine", 1}), nil)
		for _, a := range []Answer{{"q", "second", 0}, {"q", "mine", 2}, {"q", "mine", -1}, {"q", long, 0}} {
			f.expect(member.Answer(a), errAnswer)
		}
		for n := 1; n < maxAnswers; n++ {
			passer, _ := f.join(keysFor(1))
			f.expect(passer.Answer(Answer{"q", fmt.Sprint(n), 0}), nil)
			passer.Leave()
		}
		late, _ := f.join(keysFor(1))
		f.expect(late.Answer(Answer{"q", "late", 0}), ErrFull)
		f.expect(member.Answer(Answer{"q", "mine", 0}), nil)
	})
}
