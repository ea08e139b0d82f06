// Package progress works out how a player is getting on in one game: a rating
// from their results, and a notebook of the puzzles and mistakes that they have
// met. It does no I/O, and is given the time.
package progress

import "math"

// Rating is a strength in Mark Glickman's Glicko-2 system ("Example of the
// Glicko-2 system", 2013), on the familiar scale where 400 points are odds of ten to one.
type Rating struct {
	Value      float64
	Deviation  float64 // the true strength is within two of these, 19 times in 20
	Volatility float64 // how much the strength is expected to drift
}

// Meeting is one round against an opponent.
type Meeting struct {
	Opponent Rating
	Score    float64 // 1 for a win, ½ for a draw and 0 for a loss
}

const (
	scale     = 400 / math.Ln10 // points in one unit of the system's own scale
	tau       = 0.5             // limits how fast volatility changes
	tolerance = 1e-6
)

// After returns r after one rating period, which has at least one meeting.
func (r Rating) After(meetings ...Meeting) Rating {
	var information, surprise float64
	for _, m := range meetings {
		spread := m.Opponent.Deviation / scale / math.Pi
		weight := 1 / math.Sqrt(1+3*spread*spread)
		expected := 1 / (1 + math.Exp(-weight*(r.Value-m.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (m.Score - expected)
	}
	volatility := r.nextVolatility(1/information, surprise/information)
	drifted := math.Hypot(r.Deviation/scale, volatility)
	variance := 1 / (1/(drifted*drifted) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), volatility}
}

// nextVolatility finds the root of Glickman's equation by the Illinois method,
// given the variance of the period's results and the change that they suggest.
func (r Rating) nextVolatility(variance, change float64) float64 {
	known := r.Deviation*r.Deviation/(scale*scale) + variance
	was := 2 * math.Log(r.Volatility)
	f := func(x float64) float64 {
		total := known + math.Exp(x)
		return math.Exp(x)*(change*change-total)/(2*total*total) - (x-was)/(tau*tau)
	}
	a, b := was, was-tau
	if change*change > known {
		b = math.Log(change*change - known)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}
