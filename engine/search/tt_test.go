package search

import "testing"

func TestAnEvaluationIsRecalledForItsOwnPositionOnly(t *testing.T) {
	const hash = 0x1234_5678_9abc_def0
	for _, shared := range []bool{false, true} {
		tt := transpositionTable{buckets: newBuckets(1), shared: shared}
		if score, ok := tt.probeEval(0); ok {
			t.Errorf("an empty table gave %d", score)
		}
		for _, want := range []int{-20000, -1, 0, 20000} {
			tt.storeEval(hash, want)
			tt.store(hash, 0, &ttEntry{score: 7, bound: exact})
			if got, ok := tt.probeEval(hash); got != want || !ok {
				t.Errorf("got %d and %t, want %d", got, ok, want)
			}
		}
		if score, ok := tt.probeEval(hash + 1); ok {
			t.Errorf("another position gave %d", score)
		}
	}
}
