package ratelimit

import (
	"math"
	"net/http"
	"strconv"

	"github.com/dchess/dchess/api/internal/caller"
)

// Header names are in the form that http.Header keeps, to save converting them.
const (
	stateHeader  = "Ratelimit"
	policyHeader = "Ratelimit-Policy"
	retryHeader  = "Retry-After"
)

// Bill is the running price of one request. No bucket pays more for it than it
// holds when full, so any request can be afforded. The zero Bill is free.
type Bill struct {
	limiter *Limiter
	header  http.Header
	buckets [maxBuckets]bucket
	count   int
	price   int
}

// Open starts a bill, which reports the caller's bucket in h whenever it changes.
func (l *Limiter) Open(who caller.Caller, h http.Header) Bill {
	b := Bill{limiter: l, header: h}
	if key := who.Key(); key != "" {
		b.drawOn(caller.WithKey(key, ""), l.keys[key])
	}
	if who.Key() == "" || who.IsUser() {
		b.drawOn(who, l.each)
	}
	return b
}

func (b *Bill) drawOn(owner caller.Caller, p *policy) {
	if p != nil {
		b.buckets[b.count] = bucket{owner, p}
		b.count++
	}
}

// Refusal says why tokens could not be had.
type Refusal struct {
	Owner      caller.Caller // of the bucket that is furthest from having them
	RetryAfter int           // seconds until the whole request can be paid for again
}

// Pay adds tokens to the bill, if every bucket has them.
func (b *Bill) Pay(tokens int) *Refusal {
	v, ok := b.change(tokens, false)
	if ok {
		return nil
	}
	var refusal Refusal
	for i, bucket := range b.buckets[:b.count] {
		lacking := float64(min(b.price+tokens, bucket.Burst)) - v.left[i]
		if wait := bucket.secondsToEarn(lacking); lacking > 0 && wait > refusal.RetryAfter {
			refusal = Refusal{Owner: bucket.owner, RetryAfter: wait}
			b.report(bucket, v.left[i], wait)
		}
	}
	b.header[retryHeader] = []string{strconv.Itoa(refusal.RetryAfter)}
	return &refusal
}

// Owe adds tokens to the bill for work that is done already. What a bucket
// lacks, its owner's next request waits for.
func (b *Bill) Owe(tokens int) { b.change(tokens, true) }

// Refund takes tokens off the bill.
func (b *Bill) Refund(tokens int) { b.change(-min(tokens, b.price), true) }

func (b *Bill) change(tokens int, onCredit bool) (verdict, bool) {
	c := charge{onCredit: onCredit}
	for i, bucket := range b.buckets[:b.count] {
		c.tokens[i] = min(b.price+tokens, bucket.Burst) - min(b.price, bucket.Burst)
	}
	if c.tokens == [maxBuckets]int{} {
		b.price += tokens
		return verdict{}, true
	}
	v := b.limiter.apply(b.buckets[:b.count], c)
	if v.allowed {
		b.price += tokens
		emptiest := 0
		if b.count > 1 && v.left[1] < v.left[0] {
			emptiest = 1
		}
		bucket, left := b.buckets[emptiest], v.left[emptiest]
		b.report(bucket, left, bucket.secondsToEarn(math.Floor(max(left, 0))+1-left))
	}
	return v, v.allowed
}

// report writes the headers of the IETF's RateLimit draft: the tokens left, and the seconds until more.
func (b *Bill) report(bucket bucket, left float64, seconds int) {
	text := append(make([]byte, 0, 48), `"default";r=`...)
	text = strconv.AppendInt(text, int64(max(left, 0)), 10)
	text = append(text, ";t="...)
	text = strconv.AppendInt(text, int64(seconds), 10)
	b.header[policyHeader], b.header[stateHeader] = bucket.header, []string{string(text)}
}
