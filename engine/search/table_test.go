package search

import "testing"

func TestAnEvaluationIsRecalledForItsOwnPositionOnly(t *testing.T) {
	const hash = 0x1234_5678_9abc_def0
	for _, shared := range []bool{false, true} {
		table := table{buckets: newBuckets(1), shared: shared}
		if score, ok := table.recallEvaluation(0); ok {
			t.Errorf("an empty table gave %d", score)
		}
		for _, want := range []int{-20000, -1, 0, 20000} {
			table.storeEvaluation(hash, want)
			table.store(hash, 0, &memo{score: 7, bound: exact})
			if got, ok := table.recallEvaluation(hash); got != want || !ok {
				t.Errorf("got %d and %t, want %d", got, ok, want)
			}
		}
		if score, ok := table.recallEvaluation(hash + 1); ok {
			t.Errorf("another position gave %d", score)
		}
	}
}
