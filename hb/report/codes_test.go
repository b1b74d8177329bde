package report

import (
	"encoding/json"
	"testing"
)

func TestStoredGapsHaveCodes(t *testing.T) {
	for stored, expected := range map[string]GapCode{
		`{"reason": "no kernel was launched, so nothing was checked"}`:                         NoLaunchCode,
		"{\"reason\": \"this is shard 3/16 of a search; join them all with `wavesan merge`\"}": ShardCode,
		`{"reason": "a reworded message", "code": "shard"}`:                                    ShardCode,
		`{"reason": "the trace is cut off at line 7"}`:                                         "",
	} {
		var gap Gap
		if err := json.Unmarshal([]byte(stored), &gap); err != nil || gap.GetCode() != expected {
			t.Errorf("%s has code %q (error %v), expected %q", stored, gap.GetCode(), err, expected)
		}
	}
}

func TestGapCodeSurvivesStorageWithAnyReason(t *testing.T) {
	for _, test := range []struct {
		gap      Gap
		expected GapCode
	}{
		{NewNoLaunchGap(), NoLaunchCode},
		{NewShardGap(&Search{Shard: 1, Shards: 2}), ShardCode},
		{newCodedGap(ShardCode, "a reworded message"), ShardCode},
	} {
		stored, err := json.Marshal(test.gap)
		if err != nil {
			t.Fatal(err)
		}
		var loaded Gap
		if err := json.Unmarshal(stored, &loaded); err != nil || loaded.GetCode() != test.expected {
			t.Errorf("%s has code %q (error %v), expected %q", stored, loaded.GetCode(), err, test.expected)
		}
	}
}

func TestParseFixCode(t *testing.T) {
	for fix, expected := range map[string]FixCode{
		"code:map-data": MapDataCode,
		"Map the data that the pointer points to, as in map(tofrom: p[0:n]).": MapDataCode,
		"Check how the pointer is computed.":                                  "",
	} {
		if actual := ParseFixCode(fix); actual != expected {
			t.Errorf("ParseFixCode(%q) = %q, expected %q", fix, actual, expected)
		}
	}
}
