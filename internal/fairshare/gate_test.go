package fairshare

import (
	"context"
	"testing"
	"testing/synctest"
	"time"
)

func TestAKeyWaitsOnlyBehindItself(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := NewGate(1)
		enter := func(key string) (func(), error) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
			defer cancel()
			return g.Enter(ctx, key)
		}
		first, _ := enter("ada")
		if _, err := enter("ada"); err == nil {
			t.Fatal("Ada got a second place")
		}
		time.AfterFunc(time.Second, first)
		for _, key := range []string{"bo", "ada"} {
			leave, err := enter(key)
			if err != nil {
				t.Fatalf("%s got no place: %v", key, err)
			}
			leave()
		}
		if synctest.Wait(); len(g.shares) > 0 || g.Waiting() > 0 {
			t.Errorf("an idle gate keeps %d shares, and has %d waiting", len(g.shares), g.Waiting())
		}
	})
}

func TestAskersTakeTurnsHoweverMuchEachAsks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := &Gate{Total: 1, MaxWaiting: 3}
		var order []rune
		for _, asker := range "aaaaabbc" {
			go func() {
				if leave, err := g.Enter(t.Context(), string(asker)); err == nil {
					order = append(order, asker)
					time.Sleep(time.Second)
					leave()
				}
			}()
			synctest.Wait()
		}
		time.Sleep(time.Minute)
		if g.Waiting() > 0 || string(order) != "aabcaba" {
			t.Errorf("they were served as %s", string(order))
		}
	})
}
